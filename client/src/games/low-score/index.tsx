import type { LowScoreView } from "../../api/types";
import { about } from "../../room/seats";
import { t } from "../../text";
import { Card } from "../../ui/Card";
import { range } from "../../ui/fields";
import type { GameUi } from "../game";
import { Commentary } from "./Commentary";
import { Picture, Results } from "./Results";
import { Table } from "./Table";

const Art = () => (
  <div class="art art-fan" aria-hidden="true">
    <Card card={null} />
    <Card card="2S" />
    <Card card="QH" worth="1/2" />
  </div>
);

export const lowScore: GameUi<LowScoreView> = {
  name: "low-score",
  prefix: "low",
  fields: [
    { key: "cards", values: () => ["whole", "halves", "mixed"] },
    { key: "rounds", stepper: true, values: () => range(1, 10) },
    { key: "calls", values: () => ["any_time", "after_circuit"] },
    { key: "sums", values: () => ["off", "own", "all"] },
  ],
  Art,
  Table,
  Results,
  Picture,
  Commentary,
  ending: ({ table, game: { caller } }) =>
    caller === null ? t("low.ran_out") : about(table, caller, "low.event.called"),
  reminder: ({ cards, calls }) => [
    t("low.reminder.aim"),
    t(`low.option.cards.${cards}.tip`),
    t(`low.reminder.${calls}`),
    t("low.reminder.risk"),
  ],
};
