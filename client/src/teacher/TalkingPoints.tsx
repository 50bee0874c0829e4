import { uiOf } from "../games/registry";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Maths } from "../ui/Maths";
import { series, t } from "../wording/text";

const pointsOf = (game: string) => series(`${uiOf(game).prefix}.notes.talk`);

export function TalkingPointPicker({ onClose }: { onClose: () => void }) {
  const { view, send } = useRoom();
  const show = (point: number) => () => {
    send({ type: "talking_point", point });
    onClose();
  };
  return (
    <Dialog wide title={t("notes.talk")} onClose={onClose}>
      <p>{t("teach.talk_how")}</p>
      {pointsOf(view.plan.game).map((text, point) => (
        <Button key={text} onClick={show(point)}>
          <Maths text={text} />
        </Button>
      ))}
    </Dialog>
  );
}

export function TalkingPoint() {
  const { view, send } = useRoom();
  const text = view.talking_point !== null && pointsOf(view.plan.game)[view.talking_point];
  return text ? (
    <div class="paper stack centred talking-point" role="status">
      <h2>{t("teach.talk_heading")}</h2>
      <p>
        <Maths text={text} />
      </p>
      {view.role === "host" && (
        <Button onClick={() => send({ type: "talking_point", point: null })}>{t("teach.talk_done")}</Button>
      )}
    </div>
  ) : null;
}
