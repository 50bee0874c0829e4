import "./nasty.css";
import "@python/games/nasty/wording/play.ftl";
import type { NastyOptions, NastyView } from "../../api/types";
import type { PlayUi } from "../../table/game";
import { t } from "../../wording/text";
import { Commentary } from "./Commentary";
import { DisplaySettings } from "./DisplaySettings";
import { Picture, Results } from "./Results";
import { Table } from "./Table";

export const play: PlayUi<NastyView> = {
  Table,
  Results,
  Picture,
  Commentary,
  Settings: DisplaySettings,
  hasSums: ({ sums }) => Boolean(sums),
  reminder(options) {
    const { goal, pass_limit, style } = options as NastyOptions;
    if (style === "same_roll") return [t("nasty.option.style.same_roll.tip"), t(`nasty.goal.${goal}`)];
    if (style === "nice") return [t("nasty.reminder.nice"), t(`nasty.goal.${goal}`)];
    const limit = pass_limit ? [t("nasty.reminder.limit", { count: pass_limit })] : [];
    return [t("nasty.reminder.turn"), t("nasty.reminder.passed"), ...limit, t(`nasty.goal.${goal}`)];
  },
};
