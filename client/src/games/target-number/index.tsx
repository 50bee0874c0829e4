import type { SheetUi } from "../../table/game";
import { Chips, counted, Stepper } from "../../ui/fields";
import type { Operation } from "./Deal";
import "./target-number.css";
import "./wall.css";
import deals from "@python/games/target_number/wording/deals.ftl";
import play from "@python/games/target_number/wording/play.ftl";
import notes from "@python/games/target_number/wording/teaching.ftl";
import type { TargetDeal, TargetOptions, TargetView } from "../../api/types";
import type { GameUi } from "../../table/game";
import { Card } from "../../ui/Card";
import { range } from "../../ui/fields";
import { t } from "../../wording/text";
import { Deal, SIGNS } from "./Deal";
import { DealFields } from "./DealFields";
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

export const targetNumber: GameUi<TargetView> = {
  name: "target-number",
  prefix: "target",
  practice: { difficulty: "adaptive" },
  wording: [play, deals, notes],
  teaching,
  once: {
    usual: { deal: null },
    Fields: ({ options, change }) => (
      <DealFields deal={options.deal as TargetDeal | null} change={(deal) => change({ ...options, deal })} />
    ),
  },
  fields: [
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
  ],
  sheets: [
    {
      name: "target-number",
      follows: ["operations", "numbers", "junior"],
      defaults: { difficulty: "medium", pages: 1 },
      Fields: WorksheetFields,
    },
  ],
  Art,
  Table,
  Results,
  Picture,
  Commentary,
  reminder(options) {
    const { junior, numbers, winning } = options as TargetOptions;
    return [
      t(junior ? "target.reminder.junior" : "target.reminder.all"),
      t(`target.option.numbers.${numbers}.tip`),
      t(`target.option.winning.${winning}.tip`),
    ];
  },
  fromLink,
  LinkPreview({ options }) {
    const { cards, target } = options.deal as TargetDeal;
    return <Deal cards={cards.map((value, index) => `${value}${"SHCD"[index % 4]}`)} target={`${target}H`} />;
  },
};
