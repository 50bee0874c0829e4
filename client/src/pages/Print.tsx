import { useState } from "preact/hooks";
import { useAttempt, useGames } from "../api/hooks";
import { download } from "../api/http";
import type { Options } from "../api/types";
import { GAMES, gameNamed } from "../games/registry";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Chips, counted, Problem, Stepper, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { OptionFields } from "./OptionsForm";

/** Each sheet, with the game options that it follows. */
const SHEETS: Record<string, string[]> = {
  deck: [],
  "low-score": ["cards", "rounds", "calls"],
  fractions: [],
  nasty: ["goal", "squares", "decimals", "rounds", "pass_limit", "die"],
  "target-number": ["operations", "numbers", "junior"],
};

export function PrintPage() {
  const games = useGames();
  const [sheet, setSheet] = useState("deck");
  const [paper, setPaper] = useState(/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [chosen, setChosen] = useState<Record<string, Options>>({});
  const { attempt, problem, busy } = useAttempt();
  const ui = gameNamed(sheet);
  const defaults = games?.find((game) => game.name === sheet)?.defaults;
  const options: Options = {
    ...defaults,
    deck: 40,
    difficulty: "medium",
    pages: 1,
    players: 4,
    names: "",
    ...chosen[sheet],
  };
  const change = (next: Options) => setChosen({ ...chosen, [sheet]: next });
  const field = <T,>(key: string) => ({
    label: t(`paper.${key}`),
    value: options[key] as T,
    onChange: (value: T) => change({ ...options, [key]: value }),
  });
  const scored = sheet === "low-score" || sheet === "nasty";

  const make = attempt(() => {
    const keys = [
      ...(SHEETS[sheet] ?? []),
      "deck",
      "difficulty",
      "pages",
      ...(scored ? ["players", "names"] : []),
    ];
    const settings = Object.fromEntries(keys.map((key) => [key, options[key]]));
    return download(`sheets/${sheet}`, `${sheet}-${paper}.pdf`, { body: { paper, settings } });
  });

  return (
    <Page title={t("paper.title")}>
      <form class="paper stack" onSubmit={make}>
        <Chips
          label={t("paper.sheet")}
          value={sheet}
          choices={Object.keys(SHEETS).map((name) => [name, t(`paper.sheet.${name}`)])}
          tip={t(`paper.sheet.${sheet}.tip`)}
          onChange={setSheet}
        />
        {sheet === "deck" && (
          <Chips {...field<number>("deck")} choices={[40, 54].map((n) => [n, t(`paper.deck.${n}`)])} />
        )}
        {sheet === "target-number" && (
          <>
            <Chips
              {...field<string>("difficulty")}
              choices={["easy", "medium", "hard"].map((d) => [d, t(`level.${d}`)])}
            />
            <Stepper {...field<number>("pages")} choices={counted(1, 4)} />
          </>
        )}
        {ui && defaults && <OptionFields ui={ui} options={options} only={SHEETS[sheet]} onChange={change} />}
        {scored && (
          <Stepper {...field<number>("players")} choices={counted(2, sheet === "nasty" ? 30 : 12)} />
        )}
        {scored && <TextField {...field<string>("names")} rows={3} />}
        <Chips
          label={t("paper.size")}
          value={paper}
          choices={["a4", "letter"].map((p) => [p, t(`paper.size.${p}`)])}
          onChange={setPaper}
        />
        <Problem text={problem} />
        <Button kind="primary" icon="print">
          {t(busy ? "paper.making" : "paper.make")}
        </Button>
      </form>
      <NotesLinks />
    </Page>
  );
}

export const NotesLinks = () => (
  <nav class="row centred" aria-label={t("notes.title")}>
    {GAMES.map((game) => (
      <a key={game.name} class="button quiet" href={`#/notes/${game.name}`}>
        {t("notes.link", { game: t(`${game.prefix}.name`) })}
      </a>
    ))}
  </nav>
);
