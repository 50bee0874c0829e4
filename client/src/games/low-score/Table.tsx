import { useRef, useState } from "preact/hooks";
import type { LowScoreView } from "../../api/types";
import { useMoves, useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Guide, Prompt } from "../../table/Prompt";
import { Total } from "../../table/RoundResults";
import { NameTag, nameOf } from "../../table/seats";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { t } from "../../wording/text";
import { CallButton } from "./CallButton";
import { Cards } from "./cards";
import { FirstLook } from "./FirstLook";
import { stepOf, Turn } from "./Turn";

const EVENTS_IN_A_TURN = 2;

export function Table(props: TableProps<LowScoreView>) {
  const { table, game } = props;
  const { offered, send } = useMoves();
  const { onWall } = useRoom();
  const [lift] = offered("lift_curtain");
  // After a reload or a trip to the menu, anybody may be holding the device.
  const [reentered, setReentered] = useState(game.curtain_lifted);
  const curtain = lift
    ? { seat: lift.seat, open: () => send(lift) }
    : reentered !== null && reentered === game.curtain_lifted
      ? { seat: reentered, open: () => setReentered(null) }
      : null;
  // A shared screen faces whoever last had something to do.
  const front = useRef(table.mine[0] as number);
  const turn = game.phase === "play" && table.mine.includes(game.player) ? game.player : null;
  front.current =
    (onWall ? table.holder : null) ?? game.curtain_lifted ?? curtain?.seat ?? turn ?? front.current;
  const seat = front.current;
  const rivals = game.hands.map((_, offset) => (seat + offset) % game.hands.length).slice(1);
  // Friends on one screen never wait for a turn, so from their second one the tip on calling comes first.
  const step = stepOf(props);
  const time =
    step === "watch" || (step === "choose" && game.event_count > EVENTS_IN_A_TURN * game.hands.length);
  const tip = time && game.caller === null && offered("call").length ? "call" : step;
  return (
    <div class={classes("low-score", { "on-the-right": onWall && seat > 0 })}>
      <ul class={classes("rivals", { few: rivals.length < 3, many: rivals.length > 5 })}>
        {rivals.map((rival) => (
          <li
            key={rival}
            class={classes("rival", {
              active: table.waiting_on.includes(rival) && !table.mine.includes(rival),
            })}
          >
            <NameTag table={table} seat={rival} />
            <Cards game={game} seat={rival} />
            {game.round > 1 && <Total table={table} seat={rival} />}
          </li>
        ))}
      </ul>
      {curtain && <Curtain name={nameOf(table, curtain.seat)} open={curtain.open} />}
      {!curtain && game.phase === "look" && <FirstLook key={seat} {...props} seat={seat} />}
      {!curtain && game.phase === "play" && <Turn {...props} seat={seat} />}
      {game.phase === "play" && <CallButton {...props} />}
      {game.phase === "play" && !curtain && <Guide text={t(`low.guide.${tip}`)} />}
    </div>
  );
}

function Curtain({ name, open }: { name: string; open: () => void }) {
  return (
    <div class="curtain">
      <Icon name="eye" />
      <Prompt yours text={t("low.curtain", { name })} />
      <p>{t("low.curtain_others")}</p>
      <Button kind="primary" next onClick={open}>
        {t("low.curtain_lift", { name })}
      </Button>
    </div>
  );
}
