// Reading a shared link, which may have been retyped or cut short.
import type { SharedLink } from "../../table/game";
import { t } from "../../wording/text";
import type { DeckName } from "./decks";
import { DECK_NAMES, DECKS, isAmong } from "./decks";
import { LETTERS } from "./link";

const RULES = {
  deck: new RegExp(`^(?:${DECK_NAMES.join("|")})$`),
  numbers: /^(?:whole|integers|fractions)$/,
  signs: /^[asmd]+$/,
  junior: /^[01]?$/,
  advanced: /^[01]?$/,
};
const LONGEST_QUOTE = 24;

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
  const deck = (part("deck") ?? "primary") as DeckName;
  const mistake = mistakeInRules(part) ?? mistakeInDeal(cards, target, deck);
  if (mistake) return { mistake };
  const signs = `as${part("signs") ?? "md"}`;
  return {
    deal: { deal: { cards: cards.map(Number), target: Number(target) } },
    rules: {
      deck,
      numbers: part("numbers") ?? "fractions",
      operations: Object.keys(LETTERS)
        .filter((sign) => signs.includes(LETTERS[sign] as string))
        .join(""),
      junior: (part("junior") ?? "0") !== "0",
      advanced: (part("advanced") ?? "0") !== "0",
    },
  };
}

function mistakeInDeal(cards: string[], target: string, name: DeckName): string | undefined {
  if (!cards.length) return t("setup.link.no_deal");
  if (!target) return t("setup.link.no_target");
  const deck = DECKS[name];
  const card = cards.find((each) => !isAmong(deck.cards, each));
  const stray = (card ?? (isAmong(deck.targets, target) ? "" : target)).slice(0, LONGEST_QUOTE);
  if (stray && name === "primary") return t("setup.link.no_card", { card: stray });
  if (stray)
    return card ? t("target.link.no_card", { card: stray }) : t("target.link.no_target", { target: stray });
  return cards.length === deck.hand
    ? undefined
    : t("setup.link.card_count", { needed: deck.hand, count: cards.length });
}

function mistakeInRules(part: (key: string) => string | undefined): string | undefined {
  const [key] =
    Object.entries(RULES).find(
      ([key, allowed]) => part(key) !== undefined && !allowed.test(part(key) ?? ""),
    ) ?? [];
  return key && t("setup.link.no_rule", { rule: `${key}=${part(key)}`.slice(0, LONGEST_QUOTE) });
}
