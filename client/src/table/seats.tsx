import type { TableView } from "../api/types";
import { Icon } from "../ui/Icon";
import { t, type Values } from "../wording/text";

const COLOURS = 6;

export const nameOf = (table: TableView, seat: number): string => table.seats[seat]?.name ?? "";

/** Only a device with one seat can call anybody "you". */
export const isYou = (table: TableView, seat: number): boolean =>
  table.mine.length === 1 && table.mine[0] === seat;

/** Wording about a seat. An entry can address the person reading by selecting on `$who`. */
export const about = (table: TableView, seat: number, code: string, values: Values = {}): string =>
  t(code, { name: nameOf(table, seat), who: isYou(table, seat) ? "you" : "other", ...values });

export const roundOf = ({ friendly, game: { round, rounds } }: TableView): string =>
  t(friendly ? "table.friendly_round" : "table.round", { round, rounds });

/** The colour goes with the player, so it is the same on every screen. */
export function Token({ name, player, computer }: { name: string; player: number; computer?: boolean }) {
  const initial = /^\D+ (\d+)$/.exec(name)?.[1] ?? Array.from(name)[0]?.toUpperCase();
  return (
    <span
      class={`token colour-${(player - 1) % COLOURS}`}
      aria-hidden="true"
      data-initial={computer ? "" : initial}
    >
      {computer && <Icon name="robot" />}
    </span>
  );
}

/** A player's token and name, with whatever the table should know of them. */
export function NameTag({ table, seat }: { table: TableView; seat: number }) {
  const name = nameOf(table, seat);
  const standIn = table.stand_ins.includes(seat);
  return (
    <span class="name-tag">
      <Token
        name={name}
        player={table.seats[seat]?.player ?? 1}
        computer={Boolean(table.seats[seat]?.level) || standIn}
      />
      <bdi class="name">{name}</bdi>
      {isYou(table, seat) && table.seats.length > 1 && <span class="badge">{t("seat.you")}</span>}
      {standIn && <span class="badge">{t("seat.stand_in")}</span>}
      {table.offline.includes(seat) && !standIn && <Offline />}
    </span>
  );
}

export const Offline = () => (
  <span class="badge warning">
    <Icon name="offline" />
    {t("seat.offline")}
  </span>
);
