import { useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { uiOf } from "../games/registry";
import { Damaged } from "../room/Damaged";
import { Leaderboard } from "../room/Leaderboard";
import { Remedies } from "../room/Stalls";
import { useRoom } from "../table/context";
import { SeatRow } from "../table/SeatRow";
import { nameOf, roundOf } from "../table/seats";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { list, t } from "../wording/text";

const ON_THE_WALL = 14;

/** Every table in small, beside the leaderboard. */
export function Tables() {
  const { view } = useRoom();
  const { controls, leaderboard, mixed_work, status } = view;
  // The teacher's own screen is often the one on the projector, so it shows what the wall does until asked.
  const [everything, setEverything] = useState(false);
  const holdsBack = controls && (controls.ranks !== "all" || mixed_work);
  const board = controls && !everything ? controls.public_board : leaderboard;
  const most = view.role === "projector" && status === "playing" ? ON_THE_WALL : undefined;
  return (
    <>
      {controls && view.damaged.map((table) => <Damaged key={table} table={table} />)}
      <div class={classes("overview", { finished: status === "finished", whole: view.plan.whole_class })}>
        {status !== "finished" && (
          <ul class="table-cards">
            {view.tables.map((table) => (
              <TableCard key={table.number} table={table} namesOnly={mixed_work && !everything} />
            ))}
          </ul>
        )}
        {board && <Leaderboard board={board} most={most} />}
        {!board && status === "finished" && <p class="paper lead centred">{t("final.solo")}</p>}
      </div>
      {view.tables.some((table) => table.doing_sums.length) && (
        <p class="row centred">
          <Icon name="pencil" />
          {t("teach.doing_sums")}
        </p>
      )}
      {holdsBack && (
        <div class="row centred">
          <Button kind="quiet" icon="eye" onClick={() => setEverything(!everything)}>
            {t(everything ? "teach.public_board" : "teach.private_board")}
          </Button>
        </div>
      )}
    </>
  );
}

/** With `namesOnly`, nothing that would show which tables have easier work. */
function TableCard({ table, namesOnly }: { table: TableView; namesOnly: boolean }) {
  const { view, send } = useRoom();
  const { Picture, teaching } = uiOf(view.plan.game);
  const ownWork = view.mixed_work && view.controls?.seating[table.number]?.own_options;
  const whole = view.plan.whole_class;
  // How many rounds there are is one of the options that may differ.
  const round = namesOnly ? t("teach.table_round", { round: table.game.round }) : roundOf(table);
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
        <h2>{whole ? round : t("teach.table", { number: table.number + 1 })}</h2>
        {!whole && <small>{table.over ? t("teach.table_over") : round}</small>}
        {view.role === "host" && teaching && !namesOnly && !ownWork && (
          <Button
            kind="quiet"
            icon="larger"
            label={t("teach.enlarge", { number: table.number + 1 })}
            onClick={() => send({ type: "enlarge", table: table.number })}
          />
        )}
      </div>
      {namesOnly ? (
        table.seats.map((_, seat) => <SeatRow key={seat} table={table} seat={seat} />)
      ) : (
        <Picture table={table} game={table.game} />
      )}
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
