import type { LowScoreOptions } from "../../api/types";
import "./low-score.css";
import "@python/games/low_score/wording/play.ftl";
import type { LowScoreView } from "../../api/types";
import type { PlayUi } from "../../table/game";
import { about } from "../../table/seats";
import { t } from "../../wording/text";
import { Commentary } from "./Commentary";
import { Picture, Results } from "./Results";
import { Table } from "./Table";

export const play: PlayUi<LowScoreView> = {
  Table,
  Results,
  Picture,
  Commentary,
  hasSums: ({ sums }) => sums !== "off",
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
