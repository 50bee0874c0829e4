import type { Leaderboard as Board, League } from "../api/types";
import { uiOf } from "../games/registry";
import { describeOptions } from "../panels/OptionsForm";
import { useRoom } from "../table/context";
import { classes } from "../ui/classes";
import { Maths } from "../ui/Maths";
import { list, say, t } from "../wording/text";

export const Place = ({ place }: { place: number }) => (
  <span class={`place place-${place}`}>
    <span class="unseen">{t("board.place")} </span>
    {place}
  </span>
);

/** With `most`, only so many from the top, and the reader's own row. */
export function Leaderboard({ board, most = Infinity }: { board: Board; most?: number | undefined }) {
  const started = board.leagues.filter((league) => league.rounds_done);
  const waiting = board.leagues.flatMap(({ rounds_done, rows }) =>
    rounds_done ? [] : rows.map((row) => row.name),
  );
  return (
    <section class="paper leaderboard" aria-labelledby="leaderboard">
      <h2 id="leaderboard">{t(board.final ? "board.final" : "board.so_far")}</h2>
      {!started.length && <p class="tip">{t(board.final ? "final.no_rounds" : "board.not_yet")}</p>}
      {started.length > 0 && board.leagues.length > 1 && <p class="tip">{t("board.like_with_like")}</p>}
      {started.map((league) => (
        <LeagueTable
          key={JSON.stringify([league.rounds_done, league.own_options])}
          league={league}
          most={Math.ceil(most / started.length) - (started.length - 1)}
        />
      ))}
      {board.final && started.length > 0 && waiting.length > 0 && (
        <p class="tip">{t("board.no_round_yet", { names: list(waiting, 8) })}</p>
      )}
    </section>
  );
}

function LeagueTable({ league, most }: { league: League; most: number }) {
  const { view } = useRoom();
  const you = view.you?.player;
  const rows = league.rows.filter((row, index) => index < Math.max(1, most) || row.player === you);
  return (
    <>
      <h3>{t("board.after", { count: league.rounds_done, rounds: league.rounds })}</h3>
      {league.own_options && (
        <p class="tip">{describeOptions(uiOf(view.plan.game), league.own_options, view.plan.options)}</p>
      )}
      <ol class={classes("standings", { many: rows.length > 15 })}>
        {rows.map((row) => (
          <li key={row.player} class={classes("standing", { you: row.player === you })}>
            <Place place={row.place} />
            <span class="name-tag">
              <bdi class="name">{row.name}</bdi>
              {row.player === you && <span class="badge">{t("seat.you")}</span>}
            </span>
            <span class="total">
              <Maths text={row.total} />
            </span>
          </li>
        ))}
      </ol>
      {rows.length < league.size && (
        <p class="tip">{t("board.more", { count: league.size - rows.length })}</p>
      )}
      {league.note && <p class="tip">{say(league.note)}</p>}
    </>
  );
}
