import type { LowScoreView } from "../../api/types";
import type { TableProps } from "../../table/game";
import { RoundResults, Total, winnersOf } from "../../table/RoundResults";
import { SeatRow } from "../../table/SeatRow";
import { about, NameTag } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { t } from "../../wording/text";
import { Cards } from "./cards";
import { TurningCards, turnedAfter } from "./Showdown";

export function Results({ table, game }: TableProps<LowScoreView>) {
  const { caller, showdown, round, options } = game;
  if (!showdown) return null;
  const headline =
    caller === null ? t("low.result.ran_out") : about(table, caller, `low.result.${showdown.call}`);
  const allTurned = { "--turn-at": `${turnedAfter(game, game.hands.length)}ms` };
  return (
    <RoundResults
      table={table}
      headline={headline}
      winners={showdown.winners}
      last={round === options.rounds}
      coach
      countAfter={turnedAfter(game, game.hands.length)}
    >
      <p class="lead centred low-summed" style={allTurned}>
        {winnersOf(table, showdown.winners)}
      </p>
      <ul class={classes("hands low-showdown", { many: game.hands.length > 6 })} style={allTurned}>
        {showdown.hands.map((hand, seat) => (
          <li key={seat} class={classes("hand-result", { won: showdown.winners.includes(seat) })}>
            <NameTag table={table} seat={seat} />
            <TurningCards game={game} seat={seat} />
            <p class="working low-summed" style={{ "--turn-at": `${turnedAfter(game, seat + 1)}ms` }}>
              <b>
                <Maths text={t("low.score.hand", { hand })} />
              </b>
              {seat === caller && (
                <Maths text={t(`low.score.${showdown.call}`, { score: showdown.scores[seat] ?? "" })} />
              )}
            </p>
            <Total table={table} seat={seat} />
          </li>
        ))}
      </ul>
    </RoundResults>
  );
}

export const Picture = ({ table, game }: TableProps<LowScoreView>) => (
  <>
    {table.seats.map((_, seat) => (
      <SeatRow key={seat} table={table} seat={seat}>
        <Cards game={game} seat={seat} />
      </SeatRow>
    ))}
  </>
);
