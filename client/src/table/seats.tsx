import type { Level, TableView } from "../api/types";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Portrait } from "../ui/Portrait";
import { type Mood, Robot } from "../ui/Robot";
import { initialOf } from "../wording/names";
import { t, type Values } from "../wording/text";
import { useSurprised } from "./surprise";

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

interface TokenProps {
  name: string;
  player: number;
  character?: number | null | undefined;
  /** For a computer. */
  level?: Level | null | undefined;
  mood?: Mood;
}

/** The colour goes with the player, so it is the same on every screen. */
export function Token({ name, player, character = null, level, mood = "calm" }: TokenProps) {
  return (
    <span
      class={classes(`token colour-${(player - 1) % COLOURS}`, { computer: level })}
      aria-hidden="true"
      data-initial={initialOf(name)}
    >
      {level ? (
        <Robot level={level} mood={mood} />
      ) : (
        character !== null && <Portrait number={character} bare />
      )}
    </span>
  );
}

function ComputerToken({ table, seat, level }: { table: TableView; seat: number; level: Level }) {
  const { phase } = table.game;
  const between = table.over || phase === "results";
  const usual = between ? "happy" : table.waiting_on.includes(seat) ? "thinking" : "calm";
  return <Token name="" player={1} level={level} mood={useSurprised(seat) ? "surprised" : usual} />;
}

/** A player's token and name, with whatever the table should know of them. */
export function NameTag({ table, seat }: { table: TableView; seat: number }) {
  const name = nameOf(table, seat);
  const { level, player = 1, character } = table.seats[seat] ?? {};
  const standIn = table.stand_ins.includes(seat);
  return (
    <span class="name-tag">
      {level ? (
        <ComputerToken table={table} seat={seat} level={level} />
      ) : (
        <Token name={name} player={player} character={character} />
      )}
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
