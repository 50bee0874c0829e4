// What forms and links must know of each deck before there is a game to ask. The server has the last word.
import type { Options, TargetDeal, TargetOptions } from "../../api/types";
import { range } from "../../ui/fields";

export type DeckName = NonNullable<TargetOptions["deck"]>;

interface Deck {
  hand: number;
  cards: number[];
  targets: number[];
  /** The options that it leaves no choice in. */
  fixes: string[];
}

const EVERY_RULE = ["operations", "numbers", "junior", "advanced"];

export const DECKS: Record<DeckName, Deck> = {
  first: { hand: 4, cards: range(1, 5), targets: range(1, 10), fixes: EVERY_RULE },
  primary: { hand: 5, cards: range(1, 10), targets: range(1, 10), fixes: [] },
  make_24: { hand: 4, cards: range(1, 10), targets: [24], fixes: ["junior"] },
  full: { hand: 5, cards: range(1, 25), targets: range(1, 25), fixes: [] },
  big_numbers: {
    hand: 6,
    cards: [...range(1, 10), 25, 50, 75, 100],
    targets: range(101, 999),
    fixes: EVERY_RULE,
  },
};

export const DECK_NAMES = Object.keys(DECKS) as DeckName[];

/** Options kept from before there were decks have none. */
export const deckOf = (options: Options | TargetOptions) => (options.deck ?? "primary") as DeckName;

export const isAmong = (numbers: number[], typed: string) => numbers.map(String).includes(typed);

export function fits(name: DeckName, { cards, target }: TargetDeal): boolean {
  const deck = DECKS[name];
  return (
    cards.length === deck.hand &&
    cards.every((card) => deck.cards.includes(card)) &&
    deck.targets.includes(target)
  );
}

/** Which cards an answer needs, as the prompts and reminders name it. */
export function taskOf(options: TargetOptions): "all" | "junior" | "first" | "tiles" {
  const deck = deckOf(options);
  if (deck === "first") return "first";
  if (deck === "big_numbers") return "tiles";
  return options.junior ? "junior" : "all";
}
