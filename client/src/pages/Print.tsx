import "@python/wording/en/setup.ftl";
import { useState } from "preact/hooks";
import { useAttempt, useFetched, useGames } from "../api/hooks";
import { call, download } from "../api/http";
import type { Options, SheetLanguages } from "../api/types";
import { fetchedGames, GAMES } from "../games/registry";
import { NameList, toSend, useReading } from "../panels/NameList";
import { OptionFields } from "../panels/OptionsForm";
import { Button } from "../ui/Button";
import { Chips, counted, Problem, Stepper, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { shown } from "../wording/language";
import { t } from "../wording/text";

const allSheets = () => fetchedGames().flatMap((ui) => (ui.sheets ?? []).map((sheet) => ({ ...sheet, ui })));
const MOST_PLAYERS = 30;

export function PrintPage() {
  const games = useGames();
  const printable = useFetched(() => call<SheetLanguages>("sheets"), null)?.languages;
  const [sheets] = useState(allSheets);
  const [sheet, setSheet] = useState(sheets[0] as (typeof sheets)[number]);
  const [paper, setPaper] = useState(/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [chosen, setChosen] = useState<Record<string, Options>>({});
  const { attempt, problem, busy } = useAttempt();
  const { name, ui, follows = [], Fields, scored } = sheet;
  const info = games?.find((game) => game.name === ui.name);
  const most = Math.min(info?.most_seats ?? MOST_PLAYERS, MOST_PLAYERS);
  const own = { ...sheet.defaults, ...(scored && { players: Math.min(4, most), names: "" }) };
  const options: Options = { ...info?.defaults, ...own, ...chosen[ui.name] };
  const change = (changes: Options) =>
    setChosen({ ...chosen, [ui.name]: { ...chosen[ui.name], ...changes } });
  const names = scored ? String(options.names) : "";
  const reading = useReading(names, true);
  const fewest = Math.min(most, Math.max(2, reading.names.length));

  const make = attempt(() => {
    const settings = Object.fromEntries([...follows, ...Object.keys(own)].map((key) => [key, options[key]]));
    if (scored) settings.names = toSend(names, reading);
    const body = { paper, settings, language: shown.language };
    return download(`sheets/${name}`, `${name}-${paper}.pdf`, { body });
  });

  return (
    <Page title={t("paper.title")}>
      <form class="paper stack" onSubmit={make}>
        {printable?.includes(shown.language) === false && <p role="status">{t("paper.in_english")}</p>}
        <Chips
          label={t("paper.sheet")}
          value={sheet}
          choices={sheets.map((each) => [each, t(`paper.sheet.${each.name}`)])}
          tip={t(`paper.sheet.${name}.tip`)}
          onChange={setSheet}
        />
        {Fields && <Fields settings={options} change={change} />}
        {info && <OptionFields ui={ui} options={options} only={follows} onChange={change} />}
        {scored && (
          <>
            <Stepper
              label={t("paper.players")}
              value={Math.max(fewest, Number(options.players))}
              choices={counted(fewest, most)}
              onChange={(players) => change({ players })}
            />
            <TextField
              label={t("paper.names")}
              rows={3}
              value={names}
              onChange={(names) => change({ names })}
            />
            <NameList reading={reading} most={most} />
          </>
        )}
        <Chips
          label={t("paper.size")}
          value={paper}
          choices={(["a4", "letter"] as const).map((p) => [p, t(`paper.size.${p}`)])}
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
