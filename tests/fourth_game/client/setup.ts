import "./index"; // for its styles and wording, which these add to
import "@python/games/seven/wording/setup.ftl";
import type { SetupUi } from "../../table/game";
import { range } from "../../ui/fields";

export const setup: SetupUi = {
  fields: [{ key: "rounds", stepper: true, values: () => range(1, 5) }],
  sheets: [{ name: "seven" }],
};
