import "@python/wording/en/setup.ftl";
import "./index"; // for its styles and wording, which these add to
import "@python/games/target_number/wording/setup.ftl";
import type { Options, TargetDeal } from "../../api/types";
import type { OptionField, SetupUi, SheetUi } from "../../table/game";
import { Chips, counted, range, Stepper } from "../../ui/fields";
import { written } from "../../wording/notation";
import { t } from "../../wording/text";
import { badges } from "./badges";
import type { Operation } from "./Deal";
import { Deal, SIGNS } from "./Deal";
import { DealFields } from "./DealFields";
import { DECK_NAMES, DECKS, deckOf, fits } from "./decks";
import { DOTS, TILE } from "./faces";
import { fromLink } from "./link-reading";

const WorksheetFields: SheetUi["Fields"] = ({ settings, change }) => (
  <>
    <Chips
      label={t("paper.difficulty")}
      value={settings.difficulty}
      choices={(["easy", "medium", "hard"] as const).map((level) => [level, t(`level.${level}`)])}
      onChange={(difficulty) => change({ difficulty })}
    />
    <Stepper
      label={t("paper.pages")}
      value={settings.pages}
      choices={counted(1, 4)}
      onChange={(pages) => change({ pages })}
    />
  </>
);

/** A link holds only numbers, so they are drawn as the first deck that has them would draw them. */
function LinkPreview({ options }: { options: Options }) {
  const deal = options.deal as TargetDeal;
  const deck = DECK_NAMES.find((name) => fits(name, deal));
  const look = deck === "first" ? DOTS : deck === "big_numbers" ? TILE : undefined;
  const cards = deal.cards.map((value, index) => `${value}${look ?? "SHCD"[index % 4]}`);
  return <Deal cards={cards} target={`${deal.target}${look ?? (deck === "make_24" ? TILE : "H")}`} />;
}

const FIELDS: OptionField[] = [
  { key: "deck", values: () => DECK_NAMES },
  { key: "difficulty", values: () => ["any", "easy", "medium", "hard", "adaptive"] },
  { key: "winning", values: () => ["race", "together"] },
  {
    key: "operations",
    values: () => ["+-", "+-*", "+-/", "+-*/"],
    show: (operations) => Array.from(operations, (sign) => written(SIGNS[sign as Operation])).join(" "),
  },
  { key: "numbers", values: () => ["whole", "integers", "fractions"] },
  { key: "minutes", stepper: true, values: () => [null, ...range(1, 15)] },
  { key: "results", values: () => ["shown", "asked"] },
  { key: "junior" },
  { key: "advanced" },
  { key: "hints" },
];

export const setup: SetupUi = {
  practice: { difficulty: "adaptive" },
  once: {
    usual: { deal: null, daily: null },
    Fields: ({ options, change }) => (
      <DealFields
        deck={deckOf(options)}
        deal={options.deal as TargetDeal | null}
        change={(deal) => change({ ...options, deal })}
      />
    ),
  },
  fields: FIELDS.map((field) => ({
    ...field,
    applies: (options: Options) => !DECKS[deckOf(options)].fixes.includes(field.key),
  })),
  sheets: [
    {
      name: "target-number",
      follows: ["deck", "operations", "numbers", "junior"],
      defaults: { difficulty: "medium", pages: 1 },
      Fields: WorksheetFields,
    },
  ],
  badges,
  fromLink,
  LinkPreview,
};
