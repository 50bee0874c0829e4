import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TargetDeal } from "../../api/types";
import { plainDigits } from "../../wording/notation";
import { t } from "../../wording/text";
import type { DeckName } from "./decks";
import { DECKS, isAmong } from "./decks";

const numbersIn = (text: string) =>
  plainDigits(text)
    .toUpperCase()
    .split(/[\s\p{P}]+/u)
    .filter(Boolean)
    .map((card) => (["A", t("card.letter.A")].includes(card) ? "1" : card));

interface Props {
  deck: DeckName;
  deal: TargetDeal | null;
  required?: boolean;
  change: (deal: TargetDeal | null) => void;
}

/** A deal typed in. Its form cannot be sent while it is half done. */
export function DealFields({ deck, deal, required, change }: Props) {
  const [typed, setTyped] = useState({
    cards: deal?.cards.join(" ") ?? "",
    target: String(deal?.target ?? ""),
  });
  const boxes = useRef<HTMLDivElement>(null);
  const { hand, targets } = DECKS[deck];
  const keys = targets.length > 1 ? (["cards", "target"] as const) : (["cards"] as const);
  const blank = !required && keys.every((key) => !typed[key].trim());
  const cardsSound = dealOf({ ...typed, target: String(targets[0]) }, deck);
  const faulty = blank || dealOf(typed, deck) ? null : cardsSound ? "target" : "cards";
  const how = t("target.typed_deal.how", { deck });
  useLayoutEffect(() => {
    for (const box of boxes.current?.querySelectorAll("input") ?? [])
      box.setCustomValidity(box.name === faulty ? how : "");
  }, [faulty, how]);
  // What was typed for one deck may or may not be a deal from the next.
  useLayoutEffect(() => {
    const now = dealOf(typed, deck);
    if (JSON.stringify(now) !== JSON.stringify(deal ?? null)) change(now);
  }, [deck]);

  function write(key: keyof typeof typed, text: string) {
    const next = { ...typed, [key]: text };
    setTyped(next);
    change(dealOf(next, deck));
  }
  return (
    <div class="typed-deal" ref={boxes}>
      {keys.map((key) => (
        <label key={key}>
          {t(`target.typed_deal.${key}`, { count: hand })}
          <input
            type="text"
            dir="ltr"
            autocomplete="off"
            maxLength={40}
            name={key}
            value={typed[key]}
            onInput={(event) => write(key, event.currentTarget.value)}
            onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
          />
        </label>
      ))}
      <p class="tip">{required || !blank ? how : t("target.typed_deal.optional")}</p>
    </div>
  );
}

function dealOf(typed: { cards: string; target: string }, name: DeckName): TargetDeal | null {
  const deck = DECKS[name];
  const cards = numbersIn(typed.cards);
  const target = (deck.targets.length > 1 ? numbersIn(typed.target) : deck.targets).join(" ");
  const sound =
    cards.length === deck.hand &&
    cards.every((card) => isAmong(deck.cards, card)) &&
    isAmong(deck.targets, target);
  return sound ? { cards: cards.map(Number), target: Number(target) } : null;
}
