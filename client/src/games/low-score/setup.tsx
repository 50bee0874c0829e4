import "./index"; // for its styles and wording, which these add to
import "@python/games/low_score/wording/setup.ftl";
import type { LowScoreOptions } from "../../api/types";
import type { SetupUi, SheetUi } from "../../table/game";
import { Chips, range } from "../../ui/fields";
import { t } from "../../wording/text";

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

export const setup: SetupUi = {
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
};
