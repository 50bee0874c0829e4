// A deal's link spells out its cards and the rules that decide what counts as an answer.
import type { TargetView } from "../../api/types";
import { deckOf } from "./decks";

export const LETTERS: Record<string, string> = { "+": "a", "-": "s", "*": "m", "/": "d" };

export function toLink({ deal, options }: TargetView): string {
  const query = new URLSearchParams({
    deal: `${deal.cards.join("-")}-make-${deal.target}`,
    numbers: options.numbers,
    signs: Array.from(options.operations, (sign) => LETTERS[sign]).join(""),
  });
  if (deckOf(options) !== "primary") query.set("deck", deckOf(options));
  for (const flag of ["junior", "advanced"] as const) if (options[flag]) query.set(flag, "1");
  return `#/new/target-number?${query}`;
}
