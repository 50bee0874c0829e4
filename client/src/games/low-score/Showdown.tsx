import type { LowScoreView } from "../../api/types";
import { Card } from "../../ui/Card";
import { GameCard } from "./cards";

const HAND = 4;
const SLOWEST_MS = 170;
const ALL_TURNED_MS = 1800;

/** Milliseconds until so many hands are face up. A crowded table turns its cards faster. */
export const turnedAfter = (game: LowScoreView, hands: number): number =>
  hands * Math.min(HAND * SLOWEST_MS, ALL_TURNED_MS / game.hands.length);

/** A hand whose cards turn over one by one. The backs are only for the eye. */
export function TurningCards({ game, seat }: { game: LowScoreView; seat: number }) {
  return (
    <div class="cards">
      {game.hands[seat]?.map((card, position) => (
        <span
          key={position}
          class="slot low-turning"
          style={{ "--turn-at": `${turnedAfter(game, seat + position / HAND)}ms` }}
        >
          <GameCard game={game} card={card} />
          <Card card={null} silent />
        </span>
      ))}
    </div>
  );
}
