import "./seven.css";
import "@python/games/seven/wording/play.ftl";
import type { SevenView } from "../../api/types";
import { useMoves } from "../../table/context";
import type { PlayUi, TableProps } from "../../table/game";
import { Prompt } from "../../table/Prompt";
import { SeatRow } from "../../table/SeatRow";
import { about } from "../../table/seats";
import { Button } from "../../ui/Button";
import { series, t } from "../../wording/text";

function Table({ table, game }: TableProps<SevenView>) {
  const { offer } = useMoves();
  const roller = game.rolls.length % 2;
  return (
    <div class="stack centred">
      <Prompt yours={table.mine.includes(roller)} text={about(table, roller, "seven.prompt")} />
      <p class="seven-rolls">{game.rolls.join(" ")}</p>
      {[1, 2].map((count) => {
        const roll = offer("roll", (move) => "dice" in move && move.dice === count);
        return (
          roll && (
            <Button key={count} kind="primary" onClick={roll}>
              {t("seven.roll", { count })}
            </Button>
          )
        );
      })}
    </div>
  );
}

const Picture = ({ table, game }: TableProps<SevenView>) => (
  <>
    {game.totals.map((total, seat) => (
      <SeatRow key={seat} table={table} seat={seat}>
        {total}
      </SeatRow>
    ))}
  </>
);

export const play: PlayUi<SevenView> = { Table, Picture, reminder: () => series("seven.how") };
