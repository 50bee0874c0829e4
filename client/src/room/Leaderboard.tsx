import type { Leaderboard as Board, League, Options, Standing } from "../api/types";
import { coverOf, homeParts, uiOf } from "../games/registry";
import { describeOptions } from "../panels/option-wording";
import { useRoom } from "../table/context";
import { Token } from "../table/seats";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useParts } from "../ui/Loaded";
import { Maths } from "../ui/Maths";
import { list, say, t } from "../wording/text";

const STEPS = [1, 2, 3];

export const Place = ({ place }: { place: number }) => (
  <span class={`place place-${place}`}>
    <span class="unseen">{t("board.place")} </span>
    {place}
  </span>
);

/** Few classes have a table with options of its own, so their wording is fetched only then. */
function OwnOptions({ options }: { options: Options }) {
  const { plan } = useRoom().view;
  if (useParts(homeParts([coverOf(plan.game)])) !== "ready") return null;
  return <small>{describeOptions(uiOf(plan.game), options, plan.options)}</small>;
}

/** With `most`, only so many from the top, and the reader's own row. */
export function Leaderboard({ board, most = Infinity }: { board: Board; most?: number | undefined }) {
  const started = board.leagues.filter((league) => league.rounds_done);
  const shown = started.filter((league) => league.rows.length);
  const waiting = board.leagues.flatMap(({ rounds_done, rows }) =>
    rounds_done ? [] : rows.map((row) => row.name),
  );
  const rows = shown.reduce((count, league) => count + league.rows.length, 0);
  const podiums = board.final && !board.by_table;
  // Those who have played different rounds have a podium each.
  const abreast = podiums && shown.length > 1;
  return (
    <section
      class={classes("paper leaderboard", { crowded: rows > 20 || abreast })}
      aria-labelledby="leaderboard"
    >
      <h2 id="leaderboard">{t(board.final ? "board.final" : "board.so_far")}</h2>
      {!started.length && <p class="tip">{t(board.final ? "final.no_rounds" : "board.not_yet")}</p>}
      {started.length > 0 && !shown.length && (
        <p class="tip">{t(board.final ? "final.solo" : "board.no_leaders")}</p>
      )}
      {shown.length > 1 && <p class="tip">{t("board.like_with_like")}</p>}
      <div class={classes("leagues", { many: Math.min(rows, most) > 8 && !abreast, abreast })}>
        {shown.map((league, index) => (
          <LeagueTable
            key={index}
            board={board}
            league={league}
            podium={podiums}
            most={Math.ceil(most / shown.length) - (shown.length - 1)}
          />
        ))}
      </div>
      {board.final && started.length > 0 && waiting.length > 0 && (
        <p class="tip">{t("board.no_round_yet", { names: list(waiting, 8) })}</p>
      )}
    </section>
  );
}

interface LeagueProps {
  board: Board;
  league: League;
  most: number;
  podium: boolean;
}

function LeagueTable({ board, league, most, podium }: LeagueProps) {
  const { view } = useRoom();
  const you = view.you?.player;
  const rows = league.rows.filter((row, index) => index < Math.max(1, most) || row.player === you);
  const { rounds_done, rounds, earlier_rounds, own_options, size, note } = league;
  return (
    <div class={classes("league", { long: rows.length > 12 })}>
      <h3>
        {board.by_table
          ? t(board.final ? "board.won_by_table" : "board.by_table")
          : t("board.after", { count: rounds_done, rounds })}
        {earlier_rounds > 0 && <small>{t("board.after_earlier", { count: earlier_rounds })}</small>}
        {own_options && <OwnOptions options={own_options} />}
      </h3>
      {podium && <Podium rows={rows} />}
      <ol class="standings">
        {rows
          .filter((row) => !podium || row.place > STEPS.length)
          .map((row) => (
            <li key={row.player} class={classes("standing", { you: row.player === you })}>
              {board.by_table ? <Icon name="crown" /> : <Place place={row.place} />}
              <span class="name-tag">
                <bdi class="name">{row.name}</bdi>
                {row.player === you && <span class="badge">{t("seat.you")}</span>}
              </span>
              <span class="total">
                {board.by_table ? (
                  <small>{t("teach.table", { number: row.table + 1 })}</small>
                ) : (
                  <Maths text={row.total} />
                )}
              </span>
            </li>
          ))}
      </ol>
      {rows.length < size && <p class="tip">{t("board.more", { count: size - rows.length })}</p>}
      {note && <p class="tip">{say(note)}</p>}
    </div>
  );
}

/** Those who tie share a step, and a place that the tie has used up has none. */
function Podium({ rows }: { rows: Standing[] }) {
  const you = useRoom().view.you?.player;
  const steps = STEPS.map((place) => rows.filter((row) => row.place === place));
  return (
    <ol class="podium">
      {steps.map(
        ([first, ...others]) =>
          first && (
            <li key={first.place} class={classes(`step-${first.place}`, { shared: others.length > 2 })}>
              {first.place === 1 && <Icon name="crown" />}
              <ul>
                {[first, ...others].map((row) => (
                  <li key={row.player} class={classes("standing", { you: row.player === you })}>
                    <Token name={row.name} player={row.player} character={row.character} />
                    <bdi class="name">{row.name}</bdi>
                  </li>
                ))}
              </ul>
              <div class={`block place-${first.place}`}>
                <Place place={first.place} />
                <Maths text={first.total} />
              </div>
            </li>
          ),
      )}
    </ol>
  );
}
