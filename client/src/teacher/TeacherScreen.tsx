import { useState } from "preact/hooks";
import { server } from "../api/server";
import type { Controls, WallView } from "../api/types";
import { afterLesson, heldBook } from "../device/books";
import { keepPass } from "../device/passes";
import { go } from "../device/router";
import { uiOf } from "../games/registry";
import { SummaryPanel } from "../panels/SummaryPanel";
import { PlayAgain } from "../room/PlayAgain";
import { Seat } from "../room/Seat";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { t } from "../wording/text";
import { Invitation } from "./Invitation";
import { LessonSteps } from "./lessons";
import { Missing, Register } from "./Pupils";
import { RoomSettings } from "./RoomSettings";
import { Tables } from "./Tables";
import { TalkingPoint, TalkingPointButton, talkingPointOf } from "./TalkingPoints";
import { useFitToWall } from "./useFitToWall";
import { Waiting } from "./Waiting";
import { FrontButton } from "./wall/FrontDialog";
import { MethodPicker } from "./wall/Methods";
import { sceneOf, Wall } from "./wall/Wall";
import { WallControls } from "./wall/WallControls";

type Tab = "class" | "mine" | "pupils" | "methods" | "summary";

// So that Back from a worksheet comes to the tab that it was opened from.
let lastPicked: { tab: Tab; stage: string } | null = null;

export function TeacherScreen() {
  const { view, pass } = useRoom();
  const controls = view.controls as Controls;
  const [settings, setSettings] = useState(false);
  const [picked, setPicked] = useState(lastPicked);
  lastPicked = picked;
  const waiting = view.status === "lobby";
  // Each new stage of the lesson opens on what matters in it.
  const stage = `${view.code}.${view.match}.${view.status}`;
  const usual = view.table && view.status === "playing" ? "mine" : "class";
  const tabs: Tab[] = [
    "class",
    ...(view.table ? ["mine" as const] : []),
    ...(waiting ? [] : ["pupils" as const]),
    ...(uiOf(view.plan.game).teaching?.methods ? ["methods" as const] : []),
    "summary",
  ];
  const tab = picked?.stage === stage && tabs.includes(picked.tab) ? picked.tab : usual;

  const kept = controls.book
    ? t("teach.summary_in_book")
    : t("teach.summary_kept", { count: controls.keep_hours });

  function leave() {
    setPicked(null);
    keepPass({ ...pass, rejoin: false });
    go(afterLesson(controls));
  }
  const tools = (
    <>
      <LessonSteps onStep={(methods) => setPicked(methods ? { tab: "methods", stage } : null)} />
      <a
        class="button quiet"
        href={`#/board/${view.code}/${controls.projector_token}`}
        target="_blank"
        rel="noopener"
      >
        <Icon name="screen" />
        <span class="roomy">{t("teach.projector")}</span>
      </a>
      {!server.onDevice && (
        <Button kind="quiet" icon="settings" onClick={() => setSettings(true)}>
          <span class="roomy">{t("teach.room")}</span>
        </Button>
      )}
    </>
  );
  return (
    <Page
      kind={view.wall ? "wall" : "wide"}
      title={t(`${uiOf(view.plan.game).prefix}.name`)}
      subtitle={(!waiting || view.wall) && !server.onDevice && <Invitation brief />}
      onBack={leave}
      backLabel={heldBook(controls.book) ? t("book.back") : undefined}
      tools={tools}
    >
      {view.wall && <AtTheWall wall={view.wall} />}
      <div class="contents" hidden={Boolean(view.wall)}>
        {(!waiting || view.match > 0) && (
          <div class="row spread screen-only">
            <Tabs
              tabs={tabs.map((name) => [name, t(`teach.tab.${name}`)])}
              chosen={tab}
              onChoose={(name) => setPicked({ tab: name, stage })}
            />
            {!waiting && <LessonControls />}
          </div>
        )}
        {!view.wall && <TalkingPoint />}
        {tab === "methods" && <MethodPicker />}
        {tab === "class" && !view.wall && (waiting ? <Waiting controls={controls} /> : <Tables />)}
        {tab === "mine" && view.table && !view.wall && <Seat key={view.match} table={view.table} />}
        {tab === "pupils" && (
          <div class="paper stack">
            <p class="tip">{t("teach.tap_a_name")}</p>
            <Missing />
            {controls.members.some((member) => member.name !== member.real_name) && (
              <p class="tip">{t("report.private")}</p>
            )}
            <Register privately members={controls.members.filter((member) => !member.level)} />
          </div>
        )}
        {tab === "summary" && (
          <div class="paper stack">
            <p class="tip screen-only">
              {t("report.private")} {kept}
            </p>
            <SummaryPanel />
          </div>
        )}
      </div>
      {settings && <RoomSettings controls={controls} onClose={() => setSettings(false)} />}
    </Page>
  );
}

/** The teacher's own screen is often the wall, so it shows the same, with their buttons under it. */
function AtTheWall({ wall }: { wall: WallView }) {
  const { view } = useRoom();
  useFitToWall([sceneOf(view), talkingPointOf(view)].join(), { onlyIfWide: true });
  return (
    <div class="stack wall-screen">
      <TalkingPoint />
      <Wall wall={wall} />
      <WallControls wall={wall} />
    </div>
  );
}

function LessonControls() {
  const { view, send } = useRoom();
  const [finishing, setFinishing] = useState(false);
  const { paused } = view;
  return (
    <div class="row">
      {view.status === "finished" ? (
        <>
          <PlayAgain />
          <Button onClick={() => send({ type: "lobby" })}>{t("final.other_game")}</Button>
        </>
      ) : (
        <>
          <Button
            kind={paused ? "primary" : undefined}
            icon={paused ? "play" : "pause"}
            onClick={() => send({ type: "pause", paused: !paused })}
          >
            {t(paused ? "teach.resume" : "teach.pause")}
          </Button>
          <Button onClick={() => setFinishing(true)}>{t("teach.finish")}</Button>
        </>
      )}
      <FrontButton />
      <TalkingPointButton />
      {finishing && (
        <Confirm
          title={t("teach.finish_title")}
          text={t("teach.finish_text")}
          yes={t("teach.finish")}
          onYes={() => send({ type: "finish" })}
          onClose={() => setFinishing(false)}
        />
      )}
    </div>
  );
}
