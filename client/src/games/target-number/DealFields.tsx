import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TargetDeal } from "../../api/types";
import { t } from "../../wording/text";
import { CARD, CARDS } from "./link";

const numbersIn = (text: string) =>
  text
    .normalize("NFKC")
    .toUpperCase()
    .split(/[\s,;.-]+/)
    .filter(Boolean)
    .map((card) => (card === "A" ? "1" : card));

interface Props {
  deal: TargetDeal | null;
  required?: boolean;
  change: (deal: TargetDeal | null) => void;
}

/** A deal typed in. Its form cannot be sent while it is half done. */
export function DealFields({ deal, required, change }: Props) {
  const [typed, setTyped] = useState({
    cards: deal?.cards.join(" ") ?? "",
    target: String(deal?.target ?? ""),
  });
  const boxes = useRef<HTMLDivElement>(null);
  const blank = !required && !(typed.cards + typed.target).trim();
  const faulty = blank || dealOf(typed) ? null : dealOf({ ...typed, target: "1" }) ? "target" : "cards";
  useLayoutEffect(() => {
    for (const box of boxes.current?.querySelectorAll("input") ?? [])
      box.setCustomValidity(box.name === faulty ? t("target.typed_deal.how") : "");
  }, [faulty]);

  function write(key: keyof typeof typed, text: string) {
    const next = { ...typed, [key]: text };
    setTyped(next);
    change(dealOf(next));
  }
  return (
    <div class="typed-deal" ref={boxes}>
      {(["cards", "target"] as const).map((key) => (
        <label key={key}>
          {t(`target.typed_deal.${key}`)}
          <input
            type="text"
            autocomplete="off"
            maxLength={40}
            name={key}
            value={typed[key]}
            onInput={(event) => write(key, event.currentTarget.value)}
            onInvalid={(event) => event.currentTarget.closest("details")?.setAttribute("open", "")}
          />
        </label>
      ))}
      <p class="tip">{t(required || !blank ? "target.typed_deal.how" : "target.typed_deal.optional")}</p>
    </div>
  );
}

function dealOf(typed: { cards: string; target: string }): TargetDeal | null {
  const [cards, targets] = [numbersIn(typed.cards), numbersIn(typed.target)];
  const sound =
    cards.length === CARDS && targets.length === 1 && [...cards, ...targets].every((card) => CARD.test(card));
  return sound ? ({ cards: cards.map(Number), target: Number(targets[0]) } as TargetDeal) : null;
}
