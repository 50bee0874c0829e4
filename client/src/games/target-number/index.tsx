import "./target-number.css";
import "./decks.css";
import "@python/games/target_number/wording/play.ftl";
import type { TargetOptions, TargetView } from "../../api/types";
import type { PlayUi } from "../../table/game";
import { t } from "../../wording/text";
import { DECKS, deckOf, taskOf } from "./decks";
import { Picture, Results } from "./Results";
import { soloResult } from "./solo-result";
import { Commentary, Table } from "./Table";

export const play: PlayUi<TargetView> = {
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
  soloResult,
};
