import { useState } from "preact/hooks";
import type { RoomView } from "../api/types";
import { stored } from "../device/store";
import { uiOf } from "../games/registry";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { series, t } from "../wording/text";

const LONGEST = 200;
const MOST_KEPT = 3;

/** The teacher's latest own, by game, for the next class. */
const written = stored<Record<string, string[]>>("talking_points", {});

const pointsOf = (game: string) => series(`${uiOf(game).prefix}.notes.talk`);

export const talkingPointOf = ({ plan, talking_point, own_point }: RoomView): string =>
  talking_point === null ? own_point : (pointsOf(plan.game)[talking_point] ?? "");

export function TalkingPointButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="bulb" onClick={() => setOpen(true)}>
        {t("notes.talk")}
      </Button>
      {open && <TalkingPointPicker onClose={() => setOpen(false)} />}
    </>
  );
}

function TalkingPointPicker({ onClose }: { onClose: () => void }) {
  const { view, send } = useRoom();
  const { game } = view.plan;
  const [typed, setTyped] = useState("");
  const own = written.get()[game] ?? [];

  async function show(point: number | null, text = "") {
    if (!(await send({ type: "talking_point", point, text }))) return;
    if (text) written.set({ [game]: [...new Set([text, ...own])].slice(0, MOST_KEPT) });
    onClose();
  }
  function showTyped(event: Event) {
    event.preventDefault();
    show(null, typed.trim());
  }
  return (
    <Dialog wide title={t("notes.talk")} onClose={onClose}>
      <p>{t("teach.talk_how")}</p>
      <form class="row bottom" onSubmit={showTyped}>
        <TextField
          label={t("teach.talk_own")}
          sentence={LONGEST}
          required
          value={typed}
          onChange={setTyped}
        />
        <Button>{t("teach.talk_show")}</Button>
      </form>
      {own.map((text) => (
        <Button key={text} onClick={() => show(null, text)}>
          <Maths text={text} />
        </Button>
      ))}
      {pointsOf(game).map((text, point) => (
        <Button key={text} onClick={() => show(point)}>
          <Maths text={text} />
        </Button>
      ))}
    </Dialog>
  );
}

export function TalkingPoint() {
  const { view, send } = useRoom();
  const text = talkingPointOf(view);
  return text ? (
    <div class="paper row centred talking-point" role="status">
      <h2 class="unseen">{t("teach.talk_heading")}</h2>
      <p dir="auto">
        <Maths text={text} />
      </p>
      {view.role === "host" && (
        <Button
          kind="quiet"
          icon="close"
          label={t("teach.talk_done")}
          onClick={() => send({ type: "talking_point", point: null, text: "" })}
        />
      )}
    </div>
  ) : null;
}
