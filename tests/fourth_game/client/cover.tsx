import "./cover.css";
import "@python/games/seven/wording/cover.ftl";
import type { SevenView } from "../../api/types";
import { part } from "../../device/parts";
import type { GameCover } from "../../table/game";

export const seven: GameCover<SevenView> = {
  name: "seven",
  prefix: "seven",
  Art: () => (
    <div class="art seven-art" aria-hidden="true">
      7
    </div>
  ),
  parts: { play: part(() => import("./index")), setup: part(() => import("./setup")) },
};
