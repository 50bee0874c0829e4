import type { LowScoreOptions } from "../../api/types";
import type { SheetUi } from "../../table/game";
import { Chips } from "../../ui/fields";
import "./low-score.css";
import "./wall.css";
import play from "@python/games/low_score/wording/play.ftl";
import notes from "@python/games/low_score/wording/teaching.ftl";
import type { LowScoreView } from "../../api/types";
import type { GameUi } from "../../table/game";
import { about } from "../../table/seats";
import { Card } from "../../ui/Card";
import { range } from "../../ui/fields";
import { t } from "../../wording/text";
import { Commentary } from "./Commentary";
import { Picture, Results } from "./Results";
import { Table } from "./Table";
import { teaching } from "./teaching";

const Art = () => (
  <div class="art art-fan" aria-hidden="true">
    <Card card={null} />
    <Card card="2S" />
    <Card card="QH" worth="1/2" />
  </div>
);

const PACKS = ["whole", "halves", "quarters", "eighths", "mixed", "decimals", "equivalents"] as const;

const DeckFields: SheetUi["Fields"] = ({ settings, change }) => (
  <>
    <Chips
      label={t("paper.deck")}
      value={settings.deck}
      choices={([40, 54] as const).map((size) => [size, t(`paper.deck.${size}`)])}
      onChange={(deck) => change({ deck })}
    />
    {settings.deck === 54 && (
      <Chips
        label={t("low.option.cards")}
        value={settings.cards}
        choices={PACKS.map((pack) => [pack, t(`low.option.cards.${pack}`)])}
        tip={t(`low.option.cards.${settings.cards as LowScoreOptions["cards"]}.tip`)}
        onChange={(cards) => change({ cards })}
      />
    )}
  </>
);

export const lowScore: GameUi<LowScoreView> = {
  name: "low-score",
  prefix: "low",
  wording: [play, notes],
  teaching,
  fields: [
    { key: "cards", values: () => [...PACKS] },
    { key: "rounds", stepper: true, values: () => range(1, 10) },
    { key: "calls", values: () => ["any_time", "after_circuit"] },
    { key: "sums", values: () => ["off", "own", "all"] },
  ],
  sums: { off: "off", on: "own" },
  sheets: [
    { name: "deck", defaults: { deck: 40, cards: "halves" }, Fields: DeckFields },
    { name: "low-score", follows: ["cards", "rounds", "calls"], scored: true },
    { name: "fractions", follows: ["cards"] },
  ],
  Art,
  Table,
  Results,
  Picture,
  Commentary,
  ending: ({ table, game: { caller } }) =>
    caller === null ? t("low.ran_out") : about(table, caller, "low.event.called"),
  reminder(options) {
    const { cards, calls } = options as LowScoreOptions;
    return [
      t("low.reminder.aim"),
      t(`low.option.cards.${cards}.tip`),
      t(`low.reminder.${calls}`),
      t("low.reminder.risk"),
    ];
  },
};
