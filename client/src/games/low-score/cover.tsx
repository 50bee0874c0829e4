import "./cover.css";
import "@python/games/low_score/wording/cover.ftl";
import type { LowScoreView } from "../../api/types";
import { part } from "../../device/parts";
import type { GameCover } from "../../table/game";
import { Card } from "../../ui/Card";

const Art = () => (
  <div class="art art-fan" aria-hidden="true">
    <Card card={null} />
    <Card card="2S" />
    <Card card="QH" worth="1/2" />
  </div>
);

export const lowScore: GameCover<LowScoreView> = {
  name: "low-score",
  prefix: "low",
  Art,
  parts: {
    play: part(() => import("./index")),
    setup: part(() => import("./setup")),
    teaching: part(() => import("./teaching")),
  },
};
