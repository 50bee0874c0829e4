import { useEffect } from "preact/hooks";
import { markLearnt, settings } from "../device/settings";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { t } from "../wording/text";
import { useRoom } from "./context";

interface Props {
  text: string;
  /** Whether it asks something of this device. */
  yours: boolean;
  /** For a screen reader alone, and only for as long as the cards are on show. */
  secret?: string | undefined;
}

/** The one thing to do now, or who is doing it. */
export function Prompt({ text, yours, secret }: Props) {
  const { paused } = useRoom().view;
  useAnnounced(yours && !paused ? text : null);
  useEffect(() => {
    if (yours) chime("turn");
  }, [yours]);
  return (
    <>
      <h2 class={classes("prompt", { yours })} tabIndex={-1} data-rest>
        <Maths text={text} />
      </h2>
      <p class="unseen" role="status">
        {secret}
      </p>
    </>
  );
}

/** In a child's first game of a kind, explains each move as it comes up. */
export function Guide({ text }: { text: string }) {
  const { view, onWall } = useRoom();
  const { paused } = view;
  const { game } = view.plan;
  const wanted = !settings.useValue().learnt.includes(game) && !onWall;
  useAnnounced(wanted && !paused ? text : null);
  if (!wanted) return null;
  return (
    <div class="guide">
      <Icon name="bulb" />
      <p>
        <Maths text={text} />
      </p>
      <Button kind="quiet" icon="close" label={t("guide.off")} onClick={() => markLearnt(game)} />
    </div>
  );
}
