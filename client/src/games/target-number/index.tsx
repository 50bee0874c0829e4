import type { SheetUi } from "../../table/game";
import { Chips, counted, Stepper } from "../../ui/fields";
import type { Operation } from "./Deal";
import "./target-number.css";
import "./decks.css";
import "./wall.css";
import deals from "@python/games/target_number/wording/deals.ftl";
import play from "@python/games/target_number/wording/play.ftl";
import notes from "@python/games/target_number/wording/teaching.ftl";
import type { Options, TargetDeal, TargetOptions, TargetView } from "../../api/types";
import type { GameUi, OptionField } from "../../table/game";
import { Card } from "../../ui/Card";
import { range } from "../../ui/fields";
import { t } from "../../wording/text";
import { badges, soloResult } from "./achievements";
import { Deal, SIGNS } from "./Deal";
import { DealFields } from "./DealFields";
import { DECK_NAMES, DECKS, deckOf, fits, taskOf } from "./decks";
import { DOTS, TILE } from "./faces";
import { fromLink } from "./link";
import { Picture, Results } from "./Results";
import { Commentary, Table } from "./Table";
import { teaching } from "./teaching";

const Art = () => (
  <div class="art art-sum" aria-hidden="true">
    <Card card="3C" />
    <b>{SIGNS["*"]}</b>
    <Card card="2D" />
    <b>=</b>
    <Card card="6S" />
  </div>
);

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
    show: (operations) => Array.from(operations, (sign) => SIGNS[sign as Operation]).join(" "),
  },
  { key: "numbers", values: () => ["whole", "integers", "fractions"] },
  { key: "minutes", stepper: true, values: () => [null, ...range(1, 15)] },
  { key: "results", values: () => ["shown", "asked"] },
  { key: "junior" },
  { key: "advanced" },
  { key: "hints" },
];

export const targetNumber: GameUi<TargetView> = {
  name: "target-number",
  prefix: "target",
  practice: { difficulty: "adaptive" },
  wording: [play, deals, notes],
  teaching,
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
  Art,
  Table,
  Results,
  Picture,
  Commentary,
  reminder(given) {
    const options = given as TargetOptions;
    const { numbers, winning } = options;
    const task = taskOf(options);
    return [
      t(`target.reminder.${task}`, { count: DECKS[deckOf(options)].hand }),
      t(task === "first" ? "target.reminder.first_signs" : `target.option.numbers.${numbers}.tip`),
      options.daily
        ? t("target.daily.tip", { deck: deckOf(options) })
        : t(`target.option.winning.${winning}.tip`),
    ];
  },
  badges,
  daily: true,
  soloResult,
  fromLink,
  LinkPreview,
};
