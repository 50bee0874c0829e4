import { useState } from "preact/hooks";
import type { Controls } from "../api/types";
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
import { t } from "../wording/text";
import { Invitation } from "./Invitation";
import { Register } from "./Pupils";
import { RoomSettings } from "./RoomSettings";
import { Tables } from "./Tables";
import { TalkingPoint, TalkingPointPicker } from "./TalkingPoints";
import { Waiting } from "./Waiting";

type Tab = "class" | "mine" | "pupils" | "summary";

export function TeacherScreen() {
  const { view, pass } = useRoom();
  const controls = view.controls as Controls;
  const [settings, setSettings] = useState(false);
  const [picked, setPicked] = useState<{ tab: Tab; stage: string } | null>(null);
  const waiting = view.status === "lobby";
  // Each new stage of the lesson opens on what matters in it.
  const stage = `${view.match}.${view.status}`;
  const usual = view.table && view.status === "playing" ? "mine" : "class";
  const tabs: Tab[] = [
    "class",
    ...(view.table ? ["mine" as const] : []),
    ...(waiting ? [] : ["pupils" as const]),
    "summary",
  ];
  const tab = picked?.stage === stage && tabs.includes(picked.tab) ? picked.tab : usual;

  const kept = t("teach.summary_kept", { count: controls.keep_hours });

  function leave() {
    keepPass({ ...pass, rejoin: false });
    go("/");
  }
  const tools = (
    <>
      <a
        class="button quiet"
        href={`#/board/${view.code}/${controls.projector_token}`}
        target="_blank"
        rel="noopener"
      >
        <Icon name="screen" />
        <span class="roomy">{t("teach.projector")}</span>
      </a>
      <Button kind="quiet" icon="settings" onClick={() => setSettings(true)}>
        <span class="roomy">{t("teach.room")}</span>
      </Button>
    </>
  );
  return (
    <Page
      kind="wide"
      title={t(`${uiOf(view.plan.game).prefix}.name`)}
      subtitle={!waiting && <Invitation brief />}
      onBack={leave}
      tools={tools}
    >
      <div class="stack">
        {(!waiting || view.match > 0) && (
          <div class="row spread screen-only">
            <nav class="tabs">
              {tabs.map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={name === tab}
                  onClick={() => setPicked({ tab: name, stage })}
                >
                  {t(`teach.tab.${name}`)}
                </button>
              ))}
            </nav>
            {!waiting && <LessonControls />}
          </div>
        )}
        <TalkingPoint />
        {tab === "class" && (waiting ? <Waiting controls={controls} /> : <Tables />)}
        {tab === "mine" && view.table && <Seat key={view.match} table={view.table} />}
        {tab === "pupils" && (
          <div class="paper stack">
            <p class="tip">{t("teach.tap_a_name")}</p>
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

function LessonControls() {
  const { view, send } = useRoom();
  const [open, setOpen] = useState<"finish" | "talk" | null>(null);
  const close = () => setOpen(null);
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
          <Button onClick={() => setOpen("finish")}>{t("teach.finish")}</Button>
        </>
      )}
      <Button icon="bulb" onClick={() => setOpen("talk")}>
        {t("notes.talk")}
      </Button>
      {open === "talk" && <TalkingPointPicker onClose={close} />}
      {open === "finish" && (
        <Confirm
          title={t("teach.finish_title")}
          text={t("teach.finish_text")}
          yes={t("teach.finish")}
          onYes={() => send({ type: "finish" })}
          onClose={close}
        />
      )}
    </div>
  );
}
