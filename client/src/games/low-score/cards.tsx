import type { LowScoreView } from "../../api/types";
import { Card, cardName } from "../../ui/Card";

export const worthOf = (game: LowScoreView, card: string | null): string | undefined =>
  card === "joker" ? "0" : card?.startsWith("A") ? "1" : game.face_values[card?.[0] ?? ""];

export const nameCard = (game: LowScoreView, card: string | null): string =>
  cardName(card, worthOf(game, card), game.faces?.[card ?? ""]);

export const GameCard = ({
  game,
  card,
  silent,
}: {
  game: LowScoreView;
  card: string | null;
  silent?: boolean;
}) => <Card card={card} worth={worthOf(game, card)} face={game.faces?.[card ?? ""]} silent={silent} />;

/** Four cards that nobody can tap. Face down, there is nothing to read out. */
export function Cards({ game, seat }: { game: LowScoreView; seat: number }) {
  return (
    <div class="cards">
      {game.hands[seat]?.map((card, position) => (
        <span key={position} class="slot" data-spot={`card-${seat}-${position}`}>
          <GameCard game={game} card={card} silent={!card} />
        </span>
      ))}
    </div>
  );
}
