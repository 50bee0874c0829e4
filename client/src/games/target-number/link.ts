// A deal's link spells out its cards and the rules that decide what counts as an answer.
import type { TargetView } from "../../api/types";
import type { SharedLink } from "../../table/game";
import { t } from "../../wording/text";

export const CARDS = 5;
export const CARD = /^(?:10|[1-9])$/;
const RULES = {
  numbers: /^(?:whole|integers|fractions)$/,
  signs: /^[asmd]+$/,
  junior: /^[01]?$/,
  advanced: /^[01]?$/,
};
const LONGEST_QUOTE = 24;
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

export function fromLink(link: URLSearchParams): SharedLink | null {
  // A link copied out of a sentence may bring its full stop along.
  const part = (key: string) =>
    link
      .get(key)
      ?.toLowerCase()
      .replace(/[\s.,!)]+$/, "");
  if (!/deal|make|numbers|signs/i.test(String(link))) return null;
  const [before = "", after = ""] = (part("deal") ?? "").split(/make(.*)/);
  const cards = before.split(/[-\s,]/).filter(Boolean);
  const target = after.replace(/^[-\s]/, "");
  const mistake = mistakeInDeal(cards, target) ?? mistakeInRules(part);
  if (mistake) return { mistake };
  const signs = `as${part("signs") ?? "md"}`;
  return {
    deal: { deal: { cards: cards.map(Number), target: Number(target) } },
    rules: {
      numbers: part("numbers") ?? "fractions",
      operations: Object.keys(LETTERS)
        .filter((sign) => signs.includes(LETTERS[sign] as string))
        .join(""),
      junior: (part("junior") ?? "0") !== "0",
      advanced: (part("advanced") ?? "0") !== "0",
    },
  };
}

function mistakeInDeal(cards: string[], target: string): string | undefined {
  if (!cards.length) return t("setup.link.no_deal");
  if (!target) return t("setup.link.no_target");
  const card = [...cards, target].find((each) => !CARD.test(each));
  if (card) return t("setup.link.no_card", { card: card.slice(0, LONGEST_QUOTE) });
  return cards.length === CARDS
    ? undefined
    : t("setup.link.card_count", { needed: CARDS, count: cards.length });
}

function mistakeInRules(part: (key: string) => string | undefined): string | undefined {
  const [key] =
    Object.entries(RULES).find(
      ([key, allowed]) => part(key) !== undefined && !allowed.test(part(key) ?? ""),
    ) ?? [];
  return key && t("setup.link.no_rule", { rule: `${key}=${part(key)}`.slice(0, LONGEST_QUOTE) });
}
