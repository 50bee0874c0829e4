import { t } from "../../wording/text";
import { NumberCard } from "./faces";

export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "^": "^", "!": "!" } as const;

export type Operation = keyof typeof SIGNS;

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
