import "./index"; // for its styles and wording, which these add to
import "@python/games/nasty/wording/setup.ftl";
import type { Options } from "../../api/types";
import type { SetupUi } from "../../table/game";
import { range } from "../../ui/fields";

const passes = ({ style = "nasty" }: Options) => style === "nasty";

export const setup: SetupUi = {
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
  sheets: [
    {
      name: "nasty",
      follows: ["style", "goal", "target", "squares", "decimals", "rounds", "pass_limit", "die"],
      scored: true,
    },
  ],
};
