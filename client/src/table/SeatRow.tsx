import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { t } from "../wording/text";
import { NameTag } from "./seats";

/** One seat in the small picture of a table. */
export function SeatRow({
  table,
  seat,
  children,
}: {
  table: TableView;
  seat: number;
  children?: ComponentChildren;
}) {
  if (table.seats[seat]?.removed) return null;
  const awaited = table.waiting_on.includes(seat);
  const stalled = table.stalled.includes(seat);
  const summing = table.doing_sums.includes(seat);
  return (
    <div class={classes("seat-row", { awaited, stalled })}>
      <NameTag table={table} seat={seat} />
      {awaited && (
        <span
          role="img"
          aria-label={t(stalled ? "teach.stalled" : summing ? "teach.doing_sums" : "teach.awaited")}
        >
          <Icon name={summing ? "pencil" : "clock"} />
        </span>
      )}
      {children}
    </div>
  );
}
