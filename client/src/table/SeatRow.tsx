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
  return (
    <div class={classes("seat-row", { awaited, stalled })}>
      <NameTag table={table} seat={seat} />
      {awaited && (
        <span role="img" aria-label={t(stalled ? "teach.stalled" : "teach.awaited")}>
          <Icon name="clock" />
        </span>
      )}
      {children}
    </div>
  );
}
