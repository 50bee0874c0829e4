import type { NastyView } from "../../api/types";
import type { TableProps } from "../../table/game";
import { RoundResults, Total } from "../../table/RoundResults";
import { SeatRow } from "../../table/SeatRow";
import { NameTag } from "../../table/seats";
import { t } from "../../wording/text";
import { Squares } from "./Board";

export function Results({ table, game }: TableProps<NastyView>) {
  const { round, options } = game;
  return (
    <RoundResults
      table={table}
      headline={t("results.round", { round })}
      last={round === options.rounds}
      coach
    >
      <ul class={game.boards.length > 6 ? "hands numbers many" : "hands numbers"}>
        {game.boards.map((board, seat) => (
          <li key={seat} class="hand-result">
            <NameTag table={table} seat={seat} />
            <Squares board={board} decimals={options.decimals} />
            <p class="working">
              <b>{game.numbers?.[seat]?.expanded.join(" + ")}</b>
              <span>{game.numbers?.[seat]?.words}</span>
            </p>
            <Total table={table} seat={seat} />
          </li>
        ))}
      </ul>
    </RoundResults>
  );
}

export const Picture = ({ table, game }: TableProps<NastyView>) => (
  <>
    {game.boards.map((board, seat) => (
      <SeatRow key={seat} table={table} seat={seat}>
        <Squares board={board} decimals={game.options.decimals} />
      </SeatRow>
    ))}
  </>
);
