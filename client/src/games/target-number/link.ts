// A deal's link spells out its cards and the rules that decide what counts as an answer.
import type { Options, TargetView } from "../../api/types";

const DEAL = /^((?:(?:10|[1-9])-){5})make-(10|[1-9])$/;
const LETTERS: Record<string, string> = { "+": "a", "-": "s", "*": "m", "/": "d" };

export function toLink({ deal, options }: TargetView): string {
  const query = new URLSearchParams({
    deal: `${deal.cards.join("-")}-make-${deal.target}`,
    numbers: options.numbers,
    signs: Array.from(options.operations, (sign) => LETTERS[sign]).join(""),
  });
  for (const flag of ["junior", "advanced"] as const) if (options[flag]) query.set(flag, "1");
  return `#/new/target-number?${query}`;
}

export function fromLink(link: URLSearchParams): Options | null {
  const [, cards, target] = DEAL.exec(link.get("deal") ?? "") ?? [];
  if (!cards) return null;
  const signs = `as${link.get("signs") ?? "md"}`;
  return {
    deal: { cards: cards.split("-").slice(0, 5).map(Number), target: Number(target) },
    numbers: ["whole", "integers"].find((numbers) => numbers === link.get("numbers")) ?? "fractions",
    operations: Object.keys(LETTERS)
      .filter((sign) => signs.includes(LETTERS[sign] as string))
      .join(""),
    junior: link.has("junior"),
    advanced: link.has("advanced"),
  };
}
