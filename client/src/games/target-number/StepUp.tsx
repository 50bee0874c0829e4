import { useState } from "preact/hooks";
import { useAttempt } from "../../api/hooks";
import type { Message, TargetView } from "../../api/types";
import { enterRoom, openRoom } from "../../device/opening";
import { useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/fields";
import { say, t } from "../../wording/text";

/** Asks a junior who keeps succeeding to use all five cards. In a class, the options are the teacher's. */
export function StepUp({ table, game, message }: TableProps<TargetView> & { message: Message }) {
  const { view, send } = useRoom();
  const { attempt, problem } = useAttempt();
  const [asking, setAsking] = useState(false);
  if (view.kind !== "home") return <p class="remark">{`${say(message)} ${t("target.ask_teacher")}`}</p>;

  const play = attempt(async () => {
    const people = table.seats.filter((seat) => !seat.level);
    const room = await openRoom({
      game: view.plan.game,
      options: { ...game.options, junior: false, deal: null },
      home: {
        names: people.map((seat) => seat.name).join("\n"),
        people: people.length,
        computers: table.seats.flatMap((seat) => seat.level ?? []),
      },
    });
    await send({ type: "pause", paused: true }, { quietly: true });
    enterRoom(room, "play");
  });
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
