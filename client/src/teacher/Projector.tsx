import { useEffect } from "preact/hooks";
import { server } from "../api/server";
import { addressOf, keepPass } from "../device/passes";
import { redirect } from "../device/router";
import { uiOf } from "../games/registry";
import { WhoIsHere } from "../room/Lobby";
import { useRoom } from "../table/context";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { t } from "../wording/text";
import { Invitation } from "./Invitation";
import { Tables } from "./Tables";
import { TalkingPoint, talkingPointOf } from "./TalkingPoints";
import { useFitToWall } from "./useFitToWall";
import { sceneOf, Wall } from "./wall/Wall";

/** For the wall: no controls, and nothing that a pupil may not see. */
export function Projector() {
  const { view } = useRoom();
  const waiting = view.status === "lobby" && !view.wall;
  const { status, paused, tables, leaderboard } = view;
  const point = talkingPointOf(view);
  useFitToWall([status, paused, point, tables.length, leaderboard?.leagues.length, sceneOf(view)].join());
  return (
    <Page
      kind="wide"
      title={t(`${uiOf(view.plan.game).prefix}.name`)}
      onBack={null}
      tools={!waiting && !server.onDevice && <Invitation brief />}
    >
      <div class="stack projector">
        {paused && !point && !view.wall && (
          <p class="paused wall-paused" role="status">
            <Icon name="pause" />
            {t("table.paused")}
          </p>
        )}
        <TalkingPoint />
        {waiting && <Invitation />}
        {waiting ? (
          <div class="paper stack centred">
            <h2 class="unseen">{t("teach.tab.pupils")}</h2>
            <WhoIsHere />
          </div>
        ) : view.wall ? (
          <Wall wall={view.wall} />
        ) : (
          <Tables />
        )}
      </div>
    </Page>
  );
}

/** Takes the projector's token out of the address before the class can read it there. */
export function ProjectorLink({ code, token }: { code: string; token: string }) {
  useEffect(() => {
    const pass = { code, token, screen: "board" as const };
    keepPass(pass);
    redirect(addressOf(pass));
  }, [code, token]);
  return null;
}
