import { useState } from "preact/hooks";
import { server } from "../../api/server";
import type { FrontView, QuestionView, WallView } from "../../api/types";
import { uiOf } from "../../games/registry";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { say, t } from "../../wording/text";
import { TalkingPointButton } from "../TalkingPoints";
import { FrontDialog } from "./FrontDialog";

/** The teacher's buttons, under whatever is on the wall. */
export function WallControls({ wall }: { wall: WallView }) {
  const { view, send } = useRoom();
  return (
    <div class="row centred wall-controls">
      {view.question ? (
        <QuestionControls question={view.question} />
      ) : (
        <>
          {wall.front && <FrontControls front={wall.front} />}
          {!wall.methods.length && (
            <Button icon="people" onClick={() => send({ type: "ask", stage: "voting" })}>
              {t("question.title")}
            </Button>
          )}
          <TalkingPointButton />
          {!server.onDevice && (
            <Button kind="quiet" icon="close" onClick={() => send({ type: "take_down", question: false })}>
              {t("front.leave")}
            </Button>
          )}
        </>
      )}
    </div>
  );
}

function QuestionControls({ question: { stage, pupils } }: { question: QuestionView }) {
  const { send } = useRoom();
  const [working, setWorking] = useState(false);
  const next = stage === "voting" && pupils ? "votes" : "truth";
  async function moveOn() {
    setWorking(true);
    await send({ type: "ask", stage: next });
    setWorking(false);
  }
  return (
    <>
      {stage !== "truth" && (
        <Button kind="primary" next spent={working} onClick={() => working || moveOn()}>
          {t(working ? "question.working" : `question.show.${next}`)}
        </Button>
      )}
      <Button
        kind={stage === "truth" ? "primary" : "quiet"}
        onClick={() => send({ type: "take_down", question: true })}
      >
        {t("question.done")}
      </Button>
    </>
  );
}

function FrontControls({ front }: { front: FrontView }) {
  const { view, send } = useRoom();
  const [open, setOpen] = useState<"outcomes" | "new" | null>(null);
  const close = () => setOpen(null);
  const { decision, game } = front.table;
  const outcomes = uiOf(view.plan.game).teaching?.outcomes;
  function choose(outcome: string) {
    close();
    send({ type: "front_outcome", decision, outcome });
  }
  return (
    <>
      <Button icon="undo" disabled={!front.can_undo} onClick={() => send({ type: "front_undo", decision })}>
        {t("front.undo")}
      </Button>
      {outcomes && (
        <Button disabled={!front.outcomes.length} onClick={() => setOpen("outcomes")}>
          {outcomes.label()}
        </Button>
      )}
      {front.reveal && (
        <Button
          icon="eye"
          onClick={() => send({ type: "front_reveal", decision, count: front.revealed.length + 1 })}
        >
          {say(front.reveal)}
        </Button>
      )}
      <Button onClick={() => setOpen("new")}>{t("front.new")}</Button>
      {open === "new" && <FrontDialog way={front.way} onClose={close} />}
      {open === "outcomes" && outcomes && (
        <Dialog wide title={outcomes.label()} onClose={close}>
          <div class="row centred outcomes">
            {front.outcomes.map((outcome) => (
              <Button key={outcome} onClick={() => choose(outcome)}>
                <outcomes.Outcome outcome={outcome} game={game} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
