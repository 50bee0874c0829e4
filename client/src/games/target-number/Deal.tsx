import { Card } from "../../ui/Card";
import { t } from "../../wording/text";

export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "^": "^", "!": "!" } as const;

export type Operation = keyof typeof SIGNS;

export const numberOn = (card: string): string => (card.startsWith("A") ? "1" : card.slice(0, -1));

export const NumberCard = ({ card }: { card: string }) => <Card card={card} worth="1" />;

export const Target = ({ card }: { card: string }) => (
  <div class="target">
    <span>{t("target.make")}</span>
    <NumberCard card={card} />
  </div>
);

export function Deal({ cards, target }: { cards: string[]; target: string }) {
  return (
    <div class="deal">
      <div class="cards">
        {cards.map((card, index) => (
          <NumberCard key={index} card={card} />
        ))}
      </div>
      <Target card={target} />
    </div>
  );
}
