import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { inRoom } from "../api/http";
import type { Controls } from "../api/types";
import { afterLesson } from "../device/books";
import { forgetPass } from "../device/passes";
import { redirect } from "../device/router";
import { uiOf } from "../games/registry";
import { SettingsForm } from "../panels/SettingsForm";
import { SummaryPanel } from "../panels/SummaryPanel";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips, Problem, Switch } from "../ui/fields";
import { shown } from "../wording/language";
import { t } from "../wording/text";
import { MoveRoom } from "./MoveRoom";

export function RoomSettings({ controls, onClose }: { controls: Controls; onClose: () => void }) {
  const { view, send } = useRoom();
  const [closing, setClosing] = useState(false);
  if (closing) return <CloseRoom onClose={onClose} />;
  return (
    <Dialog title={t("teach.room")} onClose={onClose}>
      <Switch
        label={t("teach.lock")}
        value={view.locked}
        onChange={(locked) => send({ type: "configure", locked })}
      />
      <Switch
        label={t("teach.generated_names")}
        tip={t("teach.generated_names_tip")}
        value={controls.generated_names}
        onChange={(generated_names) => send({ type: "configure", generated_names })}
      />
      <Switch
        label={t("teach.notation")}
        tip={t("teach.notation_tip", { example: "2.5 × 4 ÷ 2" })}
        value={Boolean(view.notation)}
        onChange={(kept) => send({ type: "configure", notation: kept ? shown.language : "" })}
      />
      <Chips
        label={t("teach.ranks")}
        value={controls.ranks}
        choices={(["all", "top", "hidden"] as const).map((ranks) => [ranks, t(`teach.ranks.${ranks}`)])}
        onChange={(ranks) => send({ type: "configure", ranks })}
      />
      <details>
        <summary>{t("teach.this_device")}</summary>
        <SettingsForm games={[uiOf(view.plan.game)]} />
      </details>
      <MoveRoom />
      <Button kind="danger" icon="bin" onClick={() => setClosing(true)}>
        {t("teach.close")}
      </Button>
    </Dialog>
  );
}

/** The summary goes when the room does, so it is offered first. */
function CloseRoom({ onClose }: { onClose: () => void }) {
  const { view, pass } = useRoom();
  const controls = view.controls as Controls;
  const { attempt, problem } = useAttempt();
  const close = attempt(async () => {
    await inRoom(pass, "", { method: "DELETE" });
    forgetPass(pass);
    redirect(afterLesson(controls));
  });
  return (
    <Dialog wide title={t("teach.close_title")} onClose={onClose}>
      <p class="screen-only">{t(controls.book ? "teach.close_kept" : "teach.close_text")}</p>
      <SummaryPanel folded />
      <Problem text={problem} />
      <div class="row end">
        <Button next onClick={onClose}>
          {t("page.cancel")}
        </Button>
        <Button kind="danger" onClick={close}>
          {t(controls.book ? "teach.close" : "teach.close_yes")}
        </Button>
      </div>
    </Dialog>
  );
}
