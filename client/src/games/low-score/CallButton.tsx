import { useState } from "preact/hooks";
import type { LowScoreView } from "../../api/types";
import { useMoves, useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { about, NameTag } from "../../table/seats";
import { WhoDialog } from "../../table/WhoDialog";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../wording/text";

/** On a shared screen the tap stops play, and only then is the table asked whose call it was. */
export function CallButton({ table, game }: TableProps<LowScoreView>) {
  const { offer, offered, send } = useMoves();
  const calls = offered("call");
  const [first] = calls;
  const noCall = offer("no_call");
  const { onWall } = useRoom();
  const [asking, setAsking] = useState(false);
  function call() {
    if (onWall) setAsking(true);
    else if (first) send(table.mine.length > 1 ? { ...first, move: { type: "stop_play" } } : first);
  }

  return (
    <div class="row centred controls" role="status">
      {game.caller === null ? (
        <Button kind="danger" disabled={!first} onClick={call}>
          {t("low.call")}
        </Button>
      ) : (
        <p class="called">{about(table, game.caller, "low.called")}</p>
      )}
      {asking && (
        <WhoDialog
          title={t("low.who_called")}
          table={table}
          choices={calls}
          onClose={() => setAsking(false)}
        />
      )}
      {noCall && (
        <Dialog title={t("low.who_called")} onClose={noCall}>
          <div class="who">
            {calls.map((call) => (
              <Button key={call.seat} next={call === first} onClick={() => send(call)}>
                <NameTag table={table} seat={call.seat} />
              </Button>
            ))}
          </div>
          <Button onClick={noCall}>{t("low.no_call")}</Button>
        </Dialog>
      )}
    </div>
  );
}
