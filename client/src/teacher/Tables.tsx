import type { TableView } from "../api/types";
import { uiOf } from "../games/registry";
import { Leaderboard } from "../room/Leaderboard";
import { Remedies } from "../room/Stalls";
import { useRoom } from "../table/context";
import { nameOf, roundOf } from "../table/seats";
import { classes } from "../ui/classes";
import { list, t } from "../wording/text";

const ON_THE_WALL = 14;

/** Every table in small, beside the leaderboard. */
export function Tables() {
  const { view } = useRoom();
  // Nobody can scroll a wall.
  const most = view.role === "projector" && view.status === "playing" ? ON_THE_WALL : undefined;
  const board = view.leaderboard && <Leaderboard board={view.leaderboard} most={most} />;
  // The teacher's own screen is often the one on the projector.
  const folded = view.controls && view.controls.ranks !== "all";
  return (
    <div class={classes("overview", { finished: view.status === "finished", whole: view.plan.whole_class })}>
      {view.status !== "finished" && (
        <ul class="table-cards">
          {view.tables.map((table) => (
            <TableCard key={table.number} table={table} />
          ))}
        </ul>
      )}
      {folded ? (
        <details class="private">
          <summary>{t("teach.private_board")}</summary>
          {board}
        </details>
      ) : (
        board
      )}
      {!board && view.status === "finished" && <p class="paper lead centred">{t("final.solo")}</p>}
    </div>
  );
}

function TableCard({ table }: { table: TableView }) {
  const { view } = useRoom();
  const { Picture } = uiOf(view.plan.game);
  const whole = view.plan.whole_class;
  const people = table.waiting_on.filter(
    (seat) => !table.seats[seat]?.level && !table.stand_ins.includes(seat),
  );
  // A deal can be ended, and a whole class moved on, whenever the teacher likes.
  const late = table.remedy === "call_time" || whole ? people : table.stalled;
  const others = late.filter(
    (seat) => view.table?.number !== table.number || !view.table.mine.includes(seat),
  );
  return (
    <li class="paper table-card">
      <div class="row spread">
        <h2>{whole ? roundOf(table) : t("teach.table", { number: table.number + 1 })}</h2>
        {!whole && <small>{table.over ? t("teach.table_over") : roundOf(table)}</small>}
      </div>
      <Picture table={table} game={table.game} />
      {view.role === "host" && !view.paused && others.length > 0 && (
        <div class="stall">
          {table.remedy === "stand_in" && (
            <p>{t("stall.waiting", { names: list(others.map((seat) => nameOf(table, seat))) })}</p>
          )}
          <Remedies table={table} seats={others} />
        </div>
      )}
    </li>
  );
}
