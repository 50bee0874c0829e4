import "./final.css";
import "@python/wording/en/final.ftl";
import { useEffect, useState } from "preact/hooks";
import type { TableStandings, TableView } from "../api/types";
import { part } from "../device/parts";
import { markLearnt } from "../device/settings";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
import { uiOf } from "../games/registry";
import { useRoom } from "../table/context";
import { Opponent } from "../table/Opponent";
import { about, NameTag, nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { lazy } from "../ui/Loaded";
import { Maths } from "../ui/Maths";
import { list, say, t } from "../wording/text";
import { Celebration } from "./Celebration";
import { Gains, StarsOffer } from "./Gains";
import { Leaderboard, Place } from "./Leaderboard";
import { FreshGame, KeepScores } from "./PlayAgain";
import { PracticeLink } from "./PracticeLink";

const forGrownUps = part(() => import("../panels/SummaryPanel"));
const SummaryPanel = lazy(forGrownUps, "SummaryPanel");

export function FinalResults({ table }: { table: TableView }) {
  const { view, send } = useRoom();
  const [summary, setSummary] = useState(false);
  const standings = table.standings as TableStandings;
  const { places, totals, note } = standings;
  const { daily } = view.plan.options;
  // A whole class has its leaderboard instead. Where places are not told, the winners and you are listed.
  const whole = view.plan.whole_class;
  const order = (seat: number) => places[seat] || Infinity;
  const seats = places
    .map((_, seat) => seat)
    .filter((seat) => table.mine.includes(seat) || (!whole && places[seat]))
    .sort((a, b) => order(a) - order(b) || 0);
  const played = standings.rounds_done > 0;
  const solo =
    played && places.length === 1 && uiOf(view.plan.game).soloResult?.({ table, game: table.game });
  const headline = solo ? solo.headline : headlineOf(table, standings, whole);
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  // When a whole class finishes, everyone celebrates.
  const champion = table.mine.find((seat) => whole || winners.includes(seat));
  const triumph = played && champion !== undefined && (!solo || solo.triumph);
  useAnnounced(headline);
  useEffect(() => {
    if (!played) return;
    chime(triumph ? "win" : "turn");
    markLearnt(view.plan.game);
  }, [view.plan.game, played, triumph]);

  return (
    <div class="final">
      <div class={classes("paper stack", { crowded: seats.length > 10 })}>
        {triumph && <Celebration character={table.seats[champion]?.character} />}
        <h2 tabIndex={-1} data-rest>
          {headline}
        </h2>
        <ol class={classes("standings", { many: seats.length > 10 })}>
          {played &&
            seats.map((seat) => (
              <li key={seat} class={classes("standing", { first: places[seat] === 1 && !whole })}>
                {seats.length > 1 && Boolean(places[seat]) && <Place place={places[seat] ?? 0} />}
                <NameTag table={table} seat={seat} />
                <span class="total">
                  <Maths text={totals[seat] ?? ""} />
                </span>
              </li>
            ))}
        </ol>
        {note && <p class="centred">{say(note)}</p>}
        {view.kind === "home" ? (
          <>
            <Gains table={table} />
            {played && <Opponent table={table} winners={winners} />}
            <div class="row centred actions">
              {!daily && <FreshGame />}
              <a class={daily ? "button primary" : "button"} href="#/">
                {t("final.other_game")}
              </a>
            </div>
            {/* Outside the bar that stays on screen, which would hide what has been won. */}
            {!daily && <KeepScores />}
            <StarsOffer />
            <Button kind="quiet" onClick={() => setSummary(true)}>
              {t("final.grown_ups")}
            </Button>
          </>
        ) : (
          <>
            <p class="centred">
              {t(view.status === "finished" ? "final.teacher_next" : "final.others_playing")}
            </p>
            {view.status === "playing" && !view.paused && (
              <Button
                kind="primary"
                icon="play"
                onClick={() => send({ type: "friendly", decision: table.decision }, { quietly: true })}
              >
                {t("final.friendly")}
              </Button>
            )}
            {view.status === "finished" && view.role === "pupil" && <PracticeLink />}
            {view.status === "playing" && <p class="tip centred">{t("final.friendly_tip")}</p>}
          </>
        )}
      </div>
      {view.leaderboard && <Leaderboard board={view.leaderboard} />}
      {summary && (
        <Dialog wide title={t("final.grown_ups")} onClose={() => setSummary(false)}>
          <SummaryPanel />
        </Dialog>
      )}
    </div>
  );
}

export function headlineOf(
  table: TableView,
  { places, rounds_done }: TableStandings,
  whole: boolean,
): string {
  const winners = places.flatMap((place, seat) => (place === 1 ? [seat] : []));
  if (!rounds_done) return t("final.no_rounds");
  if (whole || places.length === 1) return t("final.solo");
  if (winners.length === 1) return about(table, winners[0] as number, "final.winner");
  return t("final.tie", { names: list(winners.map((seat) => nameOf(table, seat))) });
}
