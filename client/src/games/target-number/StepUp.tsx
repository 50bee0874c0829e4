import { useState } from "preact/hooks";
import { useAttempt } from "../../api/hooks";
import type { Message } from "../../api/types";
import { playOn } from "../../device/opening";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/fields";
import { say, t } from "../../wording/text";

/** Asks a junior who keeps succeeding to use all five cards. In a class, the options are the teacher's. */
export function StepUp({ message }: { message: Message }) {
  const { view, pass } = useRoom();
  const { attempt, problem } = useAttempt();
  const [asking, setAsking] = useState(false);
  if (view.kind !== "home") return <p class="remark">{`${say(message)} ${t("target.ask_teacher")}`}</p>;

  // Leaving this game pauses it.
  const play = attempt(() => playOn(view, pass, { junior: false, deal: null }));
  return (
    <div class="remark step-up">
      <p>{say(message)}</p>
      <Button onClick={() => setAsking(true)}>{t("target.step_up")}</Button>
      {asking && (
        <Dialog title={t("target.step_up")} onClose={() => setAsking(false)}>
          <p>{t("target.step_up_text")}</p>
          <Problem text={problem} />
          <Button kind="primary" icon="play" next onClick={play}>
            {t("setup.play")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
