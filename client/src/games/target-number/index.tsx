import type { TargetDeal, TargetOptions, TargetView } from "../../api/types";
import { t } from "../../text";
import { Card } from "../../ui/Card";
import { range } from "../../ui/fields";
import type { GameUi } from "../game";
import { Deal, SIGNS } from "./Deal";
import { fromLink } from "./link";
import { Picture, Results } from "./Results";
import { Commentary, Table } from "./Table";

const Art = () => (
  <div class="art art-sum" aria-hidden="true">
    <Card card="3C" />
    <b>{SIGNS["*"]}</b>
    <Card card="2D" />
    <b>=</b>
    <Card card="6S" />
  </div>
);

export const targetNumber: GameUi<TargetView> = {
  name: "target-number",
  prefix: "target",
  practice: { difficulty: "adaptive" },
  fields: [
    { key: "difficulty", values: () => ["any", "easy", "medium", "hard", "adaptive"] },
    { key: "winning", values: () => ["race", "together"] },
    { key: "operations", values: () => ["+-", "+-*", "+-/", "+-*/"] },
    { key: "numbers", values: () => ["whole", "integers", "fractions"] },
    { key: "minutes", stepper: true, values: () => [null, ...range(1, 15)] },
    { key: "junior" },
    { key: "advanced" },
    { key: "hints" },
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
