import "./cover.css";
import "@python/games/target_number/wording/cover.ftl";
import type { TargetView } from "../../api/types";
import { part } from "../../device/parts";
import type { GameCover } from "../../table/game";
import { Card } from "../../ui/Card";
import { written } from "../../wording/notation";

const Art = () => (
  <div class="art art-sum" aria-hidden="true">
    <Card card="3C" />
    <b>{written("×")}</b>
    <Card card="2D" />
    <b>=</b>
    <Card card="6S" />
  </div>
);

export const targetNumber: GameCover<TargetView> = {
  name: "target-number",
  prefix: "target",
  Art,
  daily: true,
  parts: {
    play: part(() => import("./index")),
    setup: part(() => import("./setup")),
    teaching: part(() => import("./teaching")),
  },
};
