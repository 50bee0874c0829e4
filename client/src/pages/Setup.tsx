import "./setup.css";
import "@python/wording/en/setup.ftl";
import { useRef, useState } from "preact/hooks";
import { useAttempt, useGames } from "../api/hooks";
import type { GameInfo, Level, Options } from "../api/types";
import {
  type Corner,
  changeCorner,
  cornerFor,
  cornerNamed,
  cornerOf,
  corners,
  LEVELS,
  nextToBeat,
} from "../device/corners";
import { playAtHome } from "../device/opening";
import { stored } from "../device/store";
import { uiOf } from "../games/registry";
import { HowTo } from "../panels/HowTo";
import { NameList, namesOnly, readNames, toSend, useReading } from "../panels/NameList";
import { AgePresets, MoreOptions } from "../panels/OptionsForm";
import { Passphrase } from "../panels/Passphrase";
import type { GameCover, GameUi, SharedLink } from "../table/game";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips, counted, Problem, Stepper, Switch, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Robot } from "../ui/Robot";
import { opponentName } from "../wording/names";
import { t } from "../wording/text";
import { SoundsOffer } from "./SoundsOffer";
import { Who } from "./Who";

const MOST_RIVALS = 5;
const MOST_ON_ONE_SCREEN = 30;
const A_FAMILY = 4; // more names than this are a class, and are given no corners
const COLUMNS = /[\t,;|]/;

interface Choices {
  way: "computer" | "alone" | "together";
  level: Level;
  rivals: number;
  name: string;
  people: number;
  names: string;
  computers: number;
  options: Options;
  /** The computer that was then next on their ladder. */
  toBeat?: Level | undefined;
}

const lastChoices = stored<Record<string, Partial<Choices>>>("setup", {});

/** Their last opponent is kept, unless somebody else played last or they have since gone up the ladder. */
function forChild(corner: Corner, ui: GameUi, last: Partial<Choices> = {}): Partial<Choices> {
  const level = nextToBeat(corner, ui.name);
  const unchanged = cornerNamed(last.name ?? "")?.id === corner.id && last.toBeat === level;
  return { name: corner.name, ...(!unchanged && { level: level ?? "expert" }) };
}

function cornersFor(typed: string, names: string[], together: boolean): (Corner | undefined)[] {
  if (!names.length) return together ? [] : [cornerFor("")];
  // A seat left blank is called "Player 2", which is nobody's name.
  const given = (name: string) => names.length <= A_FAMILY && typed.normalize().includes(name);
  return names.map((name) => (given(name) ? cornerFor(name) : cornerNamed(name)));
}

export function Setup({ game: { name }, link }: { game: GameCover; link: URLSearchParams }) {
  const game = uiOf(name);
  const info = useGames()?.find(({ name }) => name === game.name);
  const [help, setHelp] = useState(false);
  const tools = (
    <Button kind="quiet" icon="help" onClick={() => setHelp(true)}>
      {t("how.short")}
    </Button>
  );
  return (
    <Page kind="form" title={t(`${game.prefix}.name`)} tools={tools}>
      {info && <SetupForm ui={game} info={info} link={game.fromLink?.(link) ?? null} />}
      {help && (
        <Dialog wide title={t("how.title")} onClose={() => setHelp(false)}>
          <HowTo game={game} />
        </Dialog>
      )}
    </Page>
  );
}

function SetupForm({ ui, info, link }: { ui: GameUi; info: GameInfo; link: SharedLink | null }) {
  const linked = link && "deal" in link ? link : null;
  const mistake = link && "mistake" in link ? t("setup.link.mistake", { what: link.mistake }) : "";
  const [choices, setChoices] = useState<Choices>(() => {
    const last = linked ? {} : lastChoices.get()[ui.name];
    const way = ui.practice ? "alone" : "computer";
    const corner = cornerOf(corners.get().current);
    const own = linked || last?.way === "together" ? {} : corner?.options?.[ui.name];
    const options = { ...info.defaults, ...ui.practice, ...last?.options, ...own, ...linked?.rules };
    const usual = { way, level: "easy", rivals: 1, name: "", people: 2, names: "", computers: 0 } as const;
    return { ...usual, ...last, options, ...(corner && forChild(corner, ui, last)) };
  });
  const set =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]) =>
      setChoices({ ...choices, [key]: value });
  const { attempt, problem, busy } = useAttempt();
  const { way, level, names, options } = choices;
  const together = way === "together";
  const most = Math.min(info.most_seats, MOST_ON_ONE_SCREEN);
  const typed = together ? names : choices.name;
  const reading = useReading(typed);
  const lines = names.split("\n").filter(Boolean);
  const named = reading.names.length;
  const people = together ? Math.min(most, Math.max(choices.people, named)) : 1;
  const computers = {
    alone: 0,
    computer: choices.rivals,
    together: Math.min(choices.computers, most - people),
  }[way];
  const child = together ? undefined : cornerNamed(choices.name);
  // Stars won with no name may be this child's, or a brother's or sister's.
  const unclaimed = !together && !child && named === 1 ? cornerNamed("") : undefined;
  const [claiming, setClaiming] = useState(false);
  const form = { ui, info, classroom: false, options, onChange: set("options") };
  const { sums } = ui;
  const more = useRef<HTMLDivElement>(null);

  function showMore() {
    more.current?.querySelector("details")?.setAttribute("open", "");
    more.current?.querySelector("summary")?.focus({ preventScroll: true });
    more.current?.scrollIntoView({ block: "start" });
  }

  function chooseChild(corner: Corner) {
    const own = linked ? {} : corner.options?.[ui.name];
    setChoices({ ...choices, ...forChild(corner, ui), options: { ...options, ...own } });
  }

  const play = (deal?: Options) =>
    attempt(async () => {
      const players = { names: toSend(typed, reading), people: together ? choices.people : 1 };
      const home = { ...players, computers: Array(computers).fill(level) };
      const read = (await readNames(typed, reading)).slice(0, most);
      const [name] = read;
      if (claiming && unclaimed && name && !cornerNamed(name)) changeCorner(unclaimed.id, () => ({ name }));
      const seats = cornersFor(typed, read, together);
      await playAtHome({ game: ui.name, options: { ...options, ...deal } }, home, seats);
      if (linked) return;
      const remembered = COLUMNS.test(names) ? namesOnly(names, reading) : names;
      const usual = { ...options, ...ui.once?.usual };
      const [first] = seats;
      lastChoices.set({
        [ui.name]: { ...choices, names: remembered, toBeat: nextToBeat(first, ui.name), options: usual },
      });
      if (first && !together)
        changeCorner(first.id, (own) => ({ options: { ...own.options, [ui.name]: usual } }));
    });

  const ways: Choices["way"][] = ui.practice ? ["alone", "computer", "together"] : ["computer", "together"];
  return (
    <form class={`paper stack setup accent-${ui.name}`} onSubmit={play(linked?.deal)}>
      <div class="banner">
        {linked && ui.LinkPreview ? <ui.LinkPreview options={linked.deal} /> : <ui.Art />}
        <p>{linked ? t("setup.shared") : (ui.tagline?.(options) ?? t(`${ui.prefix}.tagline`))}</p>
      </div>
      <div class="stack setup-who" inert={busy}>
        <Chips
          label={t("setup.who")}
          value={way}
          choices={ways.map((w) => [w, t(`setup.way.${w}`)])}
          onChange={set("way")}
        />
        {together ? (
          <>
            <Stepper
              label={t("setup.people")}
              value={people}
              choices={counted(Math.min(most, Math.max(2, named)), most)}
              onChange={set("people")}
            />
            <Who
              named
              chosen={({ name }) => lines.includes(name)}
              onChoose={({ name }) =>
                set("names")(
                  (lines.includes(name) ? lines.filter((line) => line !== name) : [...lines, name]).join(
                    "\n",
                  ),
                )
              }
            />
            <TextField
              label={t("setup.names")}
              rows={Math.min(4, people)}
              value={names}
              onChange={set("names")}
            />
            <NameList reading={reading} most={most} />
            <Stepper
              label={t("setup.computers")}
              value={computers}
              choices={counted(0, most - people)}
              onChange={set("computers")}
            />
          </>
        ) : (
          <>
            <Who chosen={({ id }) => id === child?.id} onChoose={chooseChild} />
            <TextField label={t("setup.name")} value={choices.name} onChange={set("name")} />
            {named > 1 && <NameList reading={reading} most={most - computers} />}
            {unclaimed && unclaimed.stars > 0 && (
              <Switch
                label={t("corner.claim", { count: unclaimed.stars })}
                value={claiming}
                onChange={setClaiming}
              />
            )}
          </>
        )}
      </div>
      <div class="stack" inert={busy}>
        <AgePresets {...form} />
      </div>
      <div class="stack setup-rivals" inert={busy}>
        {computers > 0 && (
          <Chips
            label={t("setup.level")}
            value={level}
            choices={LEVELS.map((l) => [
              l,
              `${opponentName(l)}\n${t(`level.${l}`)}`,
              <Rung key={l} level={l} chosen={l === level} beaten={child?.beaten[ui.name]?.includes(l)} />,
            ])}
            tip={t(`opponent.hello.${level}`, { name: opponentName(level) })}
            onChange={set("level")}
          />
        )}
        {way === "computer" && (
          <Stepper
            label={t("setup.computers")}
            value={computers}
            choices={counted(1, Math.min(MOST_RIVALS, most - 1))}
            onChange={set("rivals")}
          />
        )}
      </div>
      <div class="stack setup-more" inert={busy} ref={more}>
        {sums && (
          <Switch
            label={t("corner.sums")}
            value={options.sums !== sums.off}
            onChange={(on) => set("options")({ ...options, sums: on ? sums.on : sums.off })}
          />
        )}
        <MoreOptions {...form} />
      </div>
      <div class="launch">
        <SoundsOffer />
        <Passphrase />
        <Problem text={problem || mistake} />
        {linked && problem && <Button onClick={play()}>{t("setup.new_deal")}</Button>}
        <div class="launch-buttons">
          {ui.fields.length > 0 && <Button onClick={showMore}>{t("setup.more")}</Button>}
          <Button kind="primary" icon="play" next={!busy}>
            {t(mistake ? "setup.new_deal" : "setup.play")}
          </Button>
        </div>
      </div>
    </form>
  );
}

const Rung = ({ level, chosen, beaten }: { level: Level; chosen: boolean; beaten?: boolean | undefined }) => (
  <>
    <Robot level={level} mood={chosen ? "happy" : "calm"} />
    {beaten && (
      <b class="beaten" role="img" aria-label={t("corner.beaten")}>
        <Icon name="tick" />
      </b>
    )}
  </>
);
