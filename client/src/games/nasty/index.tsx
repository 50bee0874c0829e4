import "./nasty.css";
import "./wall.css";
import play from "@python/games/nasty/wording/play.ftl";
import notes from "@python/games/nasty/wording/teaching.ftl";
import type { NastyOptions, NastyView, Options } from "../../api/types";
import type { GameUi } from "../../table/game";
import { range } from "../../ui/fields";
import { t } from "../../wording/text";
import { Squares } from "./Board";
import { Commentary } from "./Commentary";
import { Die } from "./Die";
import { DisplaySettings } from "./DisplaySettings";
import { Picture, Results } from "./Results";
import { Table } from "./Table";
import { teaching } from "./teaching";

const Art = () => (
  <div class="art art-nasty" aria-hidden="true">
    <Die digit={7} kind="0-9" />
    <Squares board={{ digits: [9, null, 4, 1], passed: [] }} decimals={0} />
  </div>
);

const passes = ({ style = "nasty" }: Options) => style === "nasty";

export const nasty: GameUi<NastyView> = {
  name: "nasty",
  prefix: "nasty",
  wording: [play, notes],
  teaching,
  fields: [
    { key: "style", values: () => ["nasty", "nice", "same_roll"] },
    { key: "goal", values: () => ["largest", "smallest", "average", "target"] },
    { key: "target", typed: true, applies: ({ goal }) => goal === "target" },
    { key: "squares", stepper: true, values: () => range(2, 6) },
    { key: "decimals", stepper: true, values: ({ squares }) => range(0, Math.min(3, Number(squares) - 1)) },
    { key: "rounds", stepper: true, values: () => range(1, 10) },
    { key: "pass_limit", stepper: true, values: () => [null, ...range(1, 6)], applies: passes },
    { key: "die", values: () => ["0-9", "1-6"] },
    { key: "nastiness", values: () => ["level", "kind", "mild", "nasty"], applies: passes },
    { key: "sums" },
  ],
  sums: { off: false, on: true },
  tagline: (options) => (passes(options) ? undefined : t("nasty.tagline_nice")),
  sheets: [
    {
      name: "nasty",
      follows: ["style", "goal", "target", "squares", "decimals", "rounds", "pass_limit", "die"],
      scored: true,
    },
  ],
  Art,
  Table,
  Results,
  Picture,
  Commentary,
  Settings: DisplaySettings,
  reminder(options) {
    const { goal, pass_limit, style } = options as NastyOptions;
    if (style === "same_roll") return [t("nasty.option.style.same_roll.tip"), t(`nasty.goal.${goal}`)];
    if (style === "nice") return [t("nasty.reminder.nice"), t(`nasty.goal.${goal}`)];
    const limit = pass_limit ? [t("nasty.reminder.limit", { count: pass_limit })] : [];
    return [t("nasty.reminder.turn"), t("nasty.reminder.passed"), ...limit, t(`nasty.goal.${goal}`)];
  },
};
