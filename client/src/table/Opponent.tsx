import "@python/wording/en/corner.ftl";
import type { TableView } from "../api/types";
import { LEVELS } from "../device/corners";
import { Robot } from "../ui/Robot";
import { series } from "../wording/text";
import { useRoom } from "./context";
import "./opponent.css";

/** A computer that has won speaks, or else the strongest. */
function speaker({ seats }: TableView, winners: number[]): number {
  const levels = seats.map(({ level }) => (level ? LEVELS.indexOf(level) : -1));
  return winners.find((seat) => seats[seat]?.level) ?? levels.indexOf(Math.max(0, ...levels));
}

interface Props {
  table: TableView;
  /** Of the round or, once the table is `over`, of the game. */
  winners: number[];
}

/** A kind word from the computer, at home. */
export function Opponent({ table, winners }: Props) {
  const { view, onWall } = useRoom();
  const { name, level } = table.seats[speaker(table, winners)] ?? {};
  if (!level || !winners.length || onWall || view.kind !== "home") return null;
  const people = winners.filter((seat) => !table.seats[seat]?.level).length;
  const won = people === winners.length ? "you" : people ? "both" : "me";
  const lines = series(table.over ? `opponent.game.${won}` : `opponent.round.${won}`);
  const turn = table.game.round + view.match + LEVELS.indexOf(level);
  return (
    <div class="opponent">
      <Robot level={level} mood={won === "you" && !table.over ? "surprised" : "happy"} />
      <p>
        <b>{name}</b> {lines[turn % lines.length]}
      </p>
    </div>
  );
}
