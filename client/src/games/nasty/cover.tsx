import "./cover.css";
import "@python/games/nasty/wording/cover.ftl";
import type { NastyView } from "../../api/types";
import { part } from "../../device/parts";
import type { GameCover } from "../../table/game";
import { t } from "../../wording/text";
import { Die } from "./Die";

const Art = () => (
  <div class="art art-nasty" aria-hidden="true">
    <Die digit={7} kind="0-9" />
    <div class="squares">
      {["9", "", "4", "1"].map((digit) => (
        <span key={digit} class="square">
          <b>{digit}</b>
        </span>
      ))}
    </div>
  </div>
);

export const nasty: GameCover<NastyView> = {
  name: "nasty",
  prefix: "nasty",
  Art,
  tagline: ({ style = "nasty" }) => (style === "nasty" ? undefined : t("nasty.tagline_nice")),
  parts: {
    play: part(() => import("./index")),
    setup: part(() => import("./setup")),
    teaching: part(() => import("./teaching")),
  },
};
