import type { Board, NastyView } from "../../api/types";
import { useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { RoundResults, Total, winnersOf } from "../../table/RoundResults";
import { SeatRow } from "../../table/SeatRow";
import { NameTag } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { inWords } from "../../wording/number-words";
import { t } from "../../wording/text";
import { SIDE_BY_SIDE, Squares } from "./Board";
import { WholeClass } from "./SameRoll";
import { Distance, Target } from "./Target";

export function Results({ table, game }: TableProps<NastyView>) {
  const { round, options, winners } = game;
  // Of a whole class, a child sees their own number and the best.
  const whole = useRoom().view.plan.whole_class && game.boards.length > SIDE_BY_SIDE;
  const best = winners.some((seat) => table.mine.includes(seat)) ? [] : winners.slice(0, 1);
  const seats = whole ? [...table.mine, ...best] : game.boards.map((_, seat) => seat);
  return (
    <RoundResults
      table={table}
      headline={winnersOf(table, winners)}
      winners={winners}
      last={round === options.rounds}
      coach
    >
      <Target game={game} />
      <ul class={seats.length > 6 ? "hands numbers many" : "hands numbers"}>
        {seats.map((seat) => (
          <li key={seat} class={classes("hand-result", { won: winners.includes(seat) })}>
            <NameTag table={table} seat={seat} />
            <Squares board={game.boards[seat] as Board} decimals={options.decimals} />
            <p class="working">
              {!game.distances && (
                <b>
                  <Maths text={game.numbers?.[seat]?.expanded.join(" + ") ?? ""} />
                </b>
              )}
              <span>{game.numbers && inWords(game.numbers[seat]?.number ?? "0")}</span>
              {game.distances && <Distance distance={game.distances[seat] ?? ""} />}
            </p>
            <Total table={table} seat={seat} />
          </li>
        ))}
      </ul>
    </RoundResults>
  );
}

export function Picture({ table, game }: TableProps<NastyView>) {
  if (useRoom().view.plan.whole_class) return <WholeClass table={table} game={game} />;
  return (
    <>
      {game.target && <Maths text={t("field.value", { label: t("nasty.target"), value: game.target })} />}
      {game.boards.map((board, seat) => (
        <SeatRow key={seat} table={table} seat={seat}>
          <div class="small-board" style={{ "--squares": game.options.squares }}>
            <Squares board={board} decimals={game.options.decimals} />
          </div>
        </SeatRow>
      ))}
    </>
  );
}
