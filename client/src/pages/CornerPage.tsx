import "@python/wording/en/setup.ftl";
import { useState } from "preact/hooks";
import { useGames } from "../api/hooks";
import type { Options } from "../api/types";
import {
  type Corner,
  changeCorner,
  cornerFor,
  cornerNamed,
  corners,
  deleteCorner,
  LEVELS,
  MOST_CORNERS,
  nextToBeat,
} from "../device/corners";
import { fetchedGames } from "../games/registry";
import { allBadges, Medal } from "../panels/badges";
import { describeOptions } from "../panels/option-wording";
import type { GameUi } from "../table/game";
import { Button } from "../ui/Button";
import { CharacterPicker } from "../ui/CharacterPicker";
import { classes } from "../ui/classes";
import { Confirm, Dialog } from "../ui/Dialog";
import { Problem, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { Page } from "../ui/Page";
import { Portrait } from "../ui/Portrait";
import { Robot } from "../ui/Robot";
import { opponentName } from "../wording/names";
import { type Message, say, series, t } from "../wording/text";
import { nameIn, Who } from "./Who";
import "./corner.css";

const LONGEST_NAME = 24;
const BESTS_SHOWN = 4;

export function CornerPage() {
  const { all, current } = corners.useValue();
  const corner = all.find(({ id }) => id === current) ?? all[0];
  const [open, setOpen] = useState<"change" | "new" | null>(null);
  const close = () => setOpen(null);
  if (!corner) {
    return (
      <Page title={t("corner.title")}>
        <div class="paper">
          <Details onDone={close} />
        </div>
      </Page>
    );
  }
  const badges = allBadges();
  const has = ({ id }: { id: string }) => corner.badges.includes(id);
  return (
    <Page kind="form" title={t("corner.title")}>
      <div class="paper row corner-head">
        <Who chosen={({ id }) => id === corner.id} onChoose={({ id }) => corners.set({ current: id })} />
        <Portrait number={corner.character} />
        <div>
          <h2>
            <bdi>{nameIn(corner)}</bdi>
          </h2>
          <p class="stars">
            <Icon name="star" /> {t("corner.stars", { count: corner.stars })}
          </p>
        </div>
        <Button icon="pencil" onClick={() => setOpen("change")}>
          {t("corner.change")}
        </Button>
        <p class="tip">{t("corner.how")}</p>
        {all.length < MOST_CORNERS && (
          <Button kind="quiet" icon="plus" onClick={() => setOpen("new")}>
            {t("corner.another")}
          </Button>
        )}
      </div>
      <div class="corner-games">
        {fetchedGames().map((ui) => (
          <InGame key={ui.name} ui={ui} corner={corner} />
        ))}
      </div>
      <section class="paper stack">
        <h2>{t("corner.badges", { count: badges.filter(has).length, all: badges.length })}</h2>
        <ul class="medals">
          {[...badges.filter(has), ...badges.filter((badge) => !has(badge))].map((badge) => (
            <Medal key={badge.id} badge={badge} earned={has(badge)} />
          ))}
        </ul>
      </section>
      {open && (
        <Dialog title={t(open === "new" ? "corner.another" : "corner.change")} onClose={close}>
          <Details corner={open === "change" ? corner : undefined} onDone={close} />
        </Dialog>
      )}
    </Page>
  );
}

function InGame({ ui, corner }: { ui: GameUi; corner: Corner }) {
  const info = useGames()?.find(({ name }) => name === ui.name);
  /** By the preset that it is nearest to, and how it differs. */
  function nameOf(options: Options): string {
    const usual = { ...info?.defaults, ...ui.practice, sums: options.sums };
    // A daily deal sets these itself.
    const own = options.daily ? { winning: options.winning, difficulty: options.difficulty } : {};
    const differs = (preset: Options) => describeOptions(ui, options, { ...usual, ...preset, ...own });
    const names = series(`${ui.prefix}.preset_name`);
    const [nearest] = (info?.presets ?? [])
      .map((preset, at) => ({ name: names[at], changes: differs(preset.options) }))
      .sort((a, b) => a.changes.length - b.changes.length);
    return [nearest?.name, info && (nearest?.changes ?? differs({}))].filter(Boolean).join(" · ");
  }
  const next = nextToBeat(corner, ui.name);
  const bests = corner.bests.filter(({ game }) => game === ui.name).slice(0, BESTS_SHOWN);
  return (
    <section class="paper stack">
      <h2>
        <a href={`#/new/${ui.name}`}>
          {t(`${ui.prefix}.name`)} <Icon name="play" />
        </a>
      </h2>
      <ol class="ladder">
        {LEVELS.map((level, at) => {
          const beaten = corner.beaten[ui.name]?.includes(level);
          const later = next && at > LEVELS.indexOf(next);
          return (
            <li key={level} class={classes("", { later, next: level === next })}>
              <Robot level={level} mood={beaten ? "happy" : "calm"} />
              <b>{opponentName(level)}</b>
              <small>{beaten ? t("corner.beaten") : level === next && t("corner.next")}</small>
            </li>
          );
        })}
      </ol>
      {bests.map(({ options, total }) => (
        <p key={JSON.stringify(options)}>
          <b>
            <Maths text={t(options.daily ? "corner.best_daily" : "corner.best", { total })} />
          </b>
          <small> {nameOf(options)}</small>
        </p>
      ))}
    </section>
  );
}

function Details({ corner, onDone }: { corner?: Corner | undefined; onDone: () => void }) {
  const [name, setName] = useState(corner?.name ?? "");
  const [character, setCharacter] = useState(corner?.character ?? null);
  const [problem, setProblem] = useState<Message | null>(null);
  const [deleting, setDeleting] = useState(false);
  function save(event: Event) {
    event.preventDefault();
    const namesake = cornerNamed(name);
    if (namesake && namesake.id !== corner?.id)
      return setProblem({ code: name.trim() ? "corner.name_taken" : "name.empty", values: {} });
    const own = corner ?? cornerFor(name);
    if (own) {
      changeCorner(own.id, () => ({ name: name.trim(), character: character ?? own.character }));
      corners.set({ current: own.id });
    }
    onDone();
  }
  function remove() {
    if (corner) deleteCorner(corner.id);
    onDone();
  }
  return (
    <form class="stack" onSubmit={save}>
      <CharacterPicker chosen={character} onChoose={setCharacter} />
      <TextField label={t("setup.name")} sentence={LONGEST_NAME} value={name} onChange={setName} />
      <Problem text={problem ? say(problem) : ""} />
      <Button kind="primary">{t("page.done")}</Button>
      {corner && (
        <Button kind="quiet" icon="bin" onClick={() => setDeleting(true)}>
          {t("corner.delete")}
        </Button>
      )}
      {deleting && (
        <Confirm
          title={t("corner.delete")}
          text={t("corner.delete_text")}
          yes={t("home.delete")}
          onYes={remove}
          onClose={() => setDeleting(false)}
        />
      )}
    </form>
  );
}
