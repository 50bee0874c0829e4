import { useEffect, useState } from "preact/hooks";
import type { TableStandings, TableView } from "../api/types";
import { markLearnt } from "../device/settings";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
import { SummaryPanel } from "../panels/SummaryPanel";
import { useRoom } from "../table/context";
import { about, NameTag, nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { range } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { list, say, t } from "../wording/text";
import { Leaderboard, Place } from "./Leaderboard";
import { PlayAgain } from "./PlayAgain";
import { PracticeLink } from "./PracticeLink";

export function FinalResults({ table }: { table: TableView }) {
  const { view, send } = useRoom();
  const [summary, setSummary] = useState(false);
  const standings = table.standings as TableStandings;
  const { places, totals, note } = standings;
  // A whole class has its leaderboard instead. Where places are not told, the winners and you are listed.
  const whole = view.plan.whole_class;
  const order = (seat: number) => places[seat] || Infinity;
  const seats = places
    .map((_, seat) => seat)
    .filter((seat) => table.mine.includes(seat) || (!whole && places[seat]))
    .sort((a, b) => order(a) - order(b) || 0);
  const headline = headlineOf(table, standings, whole);
  const played = standings.rounds_done > 0;
  useAnnounced(headline);
  useEffect(() => {
    if (!played) return;
    chime("win");
    markLearnt(view.plan.game);
  }, [view.plan.game, played]);

  return (
    <div class="final">
      <div class={classes("paper stack", { crowded: seats.length > 10 })}>
        {played && <Trophy />}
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
            <div class="row centred actions">
              <PlayAgain />
              <a class="button" href="#/">
                {t("final.other_game")}
              </a>
            </div>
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

function Trophy() {
  return (
    <div class="trophy" aria-hidden="true">
      {range(0, 13).map((index) => (
        <i key={index} class={`colour-${index % 6}`} style={{ "--index": index }} />
      ))}
      <svg viewBox="0 0 120 110" aria-hidden="true">
        <path class="handles" d="M32 20H12c0 22 8 32 26 34M88 20h20c0 22-8 32-26 34" />
        <path class="cup" d="M30 6h60v30c0 18-10 30-23 34v14h13v10H40V84h13V70C40 66 30 54 30 36z" />
        <rect class="base" x="30" y="92" width="60" height="14" rx="4" />
        <path
          class="star"
          d="M60 20l4.6 10.5 11.4 1.1-8.6 7.7 2.5 11.2-9.9-5.9-9.9 5.9 2.5-11.2-8.6-7.7 11.4-1.1z"
        />
      </svg>
    </div>
  );
}
