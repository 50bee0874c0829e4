import "./seven.css";
import play from "@python/games/seven/wording/play.ftl";
import type { SevenView } from "../../api/types";
import { useMoves } from "../../table/context";
import type { GameUi, TableProps } from "../../table/game";
import { Prompt } from "../../table/Prompt";
import { SeatRow } from "../../table/SeatRow";
import { about } from "../../table/seats";
import { Button } from "../../ui/Button";
import { range } from "../../ui/fields";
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

export const seven: GameUi<SevenView> = {
  name: "seven",
  prefix: "seven",
  wording: [play],
  fields: [{ key: "rounds", stepper: true, values: () => range(1, 5) }],
  sheets: [{ name: "seven" }],
  Art: () => (
    <div class="art seven-rolls" aria-hidden="true">
      7
    </div>
  ),
  Table,
  Picture,
  reminder: () => series("seven.how"),
};
