import type { NastyView, TableView } from "../../api/types";
import { useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Button } from "../../ui/Button";
import { t } from "../../wording/text";
import { Squares } from "./Board";
import { Die, dieLabel } from "./Die";

export const forWhiteboards = (table: TableView, game: NastyView): boolean =>
  table.seats.length === 1 && game.options.style !== "same_roll";

/** One die for everyone's mini whiteboards, with the rolls so far and a board to copy. */
export function BigDie({ table, game }: TableProps<NastyView>) {
  const { view, send } = useRoom();
  const { squares, decimals, die, goal } = game.options;
  const rolls = game.events.map((event) => event.digit);
  const done = rolls.length === squares;
  const board = game.boards[0];
  return (
    <div class="big-die" style={{ "--squares": squares }}>
      <span role="img" aria-label={dieLabel(game.digit)}>
        <Die key={rolls.length} digit={game.digit} kind={die} />
      </span>
      <div class="paper stack centred">
        <h2 tabIndex={-1} data-rest>
          {t(`nasty.die.${goal === "average" ? "largest" : goal}`, { target: game.target ?? "" })}
        </h2>
        {board && <Squares board={board} decimals={decimals} headings />}
        <p class="lead" role="status">
          {rolls.length
            ? t("nasty.die.rolls", { rolls: rolls.join(", "), count: squares - rolls.length })
            : t("nasty.die.draw")}
        </p>
        {view.role === "host" && !view.question && (
          <Button
            kind="primary"
            next
            onClick={() =>
              send(done ? { type: "front", way: "die" } : { type: "front_outcome", decision: table.decision })
            }
          >
            {t(done ? "results.next" : "nasty.roll")}
          </Button>
        )}
      </div>
    </div>
  );
}
