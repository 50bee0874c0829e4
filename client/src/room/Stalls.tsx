import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../api/types";
import { useAnnounced } from "../device/voice";
import { useRoom } from "../table/context";
import { nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { list, t } from "../wording/text";

/** Offers a way on when somebody keeps the table waiting, and a way back to that somebody. */
export function Stalls({ table }: { table: TableView }) {
  const { send, online } = useRoom();
  const covered = table.mine.some((seat) => table.stand_ins.includes(seat));
  const late = table.stalled.filter((seat) => !table.mine.includes(seat));
  const free = !table.sum && !table.mine.some((seat) => table.waiting_on.includes(seat));

  // Coming back to the page, or back on the network, says "I am here" by itself.
  const comeBack = useRef(() => {});
  comeBack.current = () => covered && !document.hidden && send({ type: "here" });
  useEffect(() => {
    const listener = () => comeBack.current();
    if (online) listener();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, [online]);

  const waiting = t("stall.waiting", { names: list(late.map((seat) => nameOf(table, seat))) });
  const text = covered ? t("stall.covered") : late.length && free ? waiting : null;
  useAnnounced(text);
  if (!text) return null;
  return (
    <div class="stall paper">
      <p>{text}</p>
      {covered ? (
        <Button kind="primary" next onClick={() => send({ type: "here" })}>
          {t("stall.back")}
        </Button>
      ) : (
        <Remedies table={table} seats={late} />
      )}
    </div>
  );
}

export function Remedies({ table, seats }: { table: TableView; seats: number[] }) {
  const { view, send } = useRoom();
  const at = { table: table.number, decision: table.decision };
  const standIn = (until_back: boolean) => () => {
    // One of several may move by themselves meanwhile, which is nothing to complain of.
    for (const seat of seats)
      send({ type: "stand_in", ...at, seat, until_back }, { quietly: seats.length > 1 });
  };
  if (table.remedy === "call_time") {
    return <Button onClick={() => send({ type: "call_time", ...at })}>{t("stall.call_time")}</Button>;
  }
  if (view.plan.whole_class && view.role === "host") {
    return (
      <Button kind="primary" icon="next" onClick={() => send({ type: "move_on", ...at })}>
        {t("teach.move_on")}
      </Button>
    );
  }
  return (
    <div class="row">
      <Button icon="robot" onClick={standIn(false)}>
        {t(table.game.phase === "results" ? "stall.move_on" : "stall.one_move")}
      </Button>
      <Button icon="robot" onClick={standIn(true)}>
        {t("stall.until_back")}
      </Button>
    </div>
  );
}
