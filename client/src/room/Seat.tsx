import "./kit";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TableView } from "../api/types";
import { settings } from "../device/settings";
import { useAnnounced } from "../device/voice";
import { uiOf } from "../games/registry";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { t } from "../wording/text";
import { FinalResults, SumPanel, useFetchAhead } from "./fetched";
import { Leaderboard } from "./Leaderboard";
import { Reminder } from "./Reminder";
import { Stalls } from "./Stalls";

/** The game, from this device's seat or seats. */
export function Seat({ table }: { table: TableView }) {
  const { view } = useRoom();
  const ui = uiOf(view.plan.game);
  usePace();
  useFetchAhead(ui, table);
  const props = { table, game: table.game };
  const stage = table.sum ? "sums" : table.game.phase === "results" ? "results" : "play";
  // Each new screen starts at its top, however far the last was scrolled.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [stage, table.over, table.sum?.seat, table.sum?.sum.index]);
  if (table.over) return <FinalResults table={table} />;
  return (
    <div class="seat">
      <div class="stage">
        {view.paused && <Paused />}
        <div class="stage-play" hidden={view.paused}>
          <Stalls table={table} />
          {table.sum && <p class="ending">{ui.ending?.(props) ?? t("table.round_over")}</p>}
          {table.sum && (
            <SumPanel
              key={`${table.sum.seat}.${table.sum.sum.index}`}
              table={table}
              turn={table.sum}
              picturesOn={Boolean(view.you?.supports.pictures)}
            />
          )}
          {stage === "results" && ui.Results && <ui.Results {...props} />}
          {stage === "play" && <ui.Table key={table.game.round} {...props} />}
        </div>
        {ui.Commentary && <ui.Commentary {...props} />}
      </div>
      <div class="beside">
        {stage === "play" && <Reminder lines={ui.reminder(table.game.options)} />}
        {view.leaderboard && stage !== "sums" && <Leaderboard board={view.leaderboard} most={5} />}
      </div>
    </div>
  );
}

function Paused() {
  const { view, send } = useRoom();
  const text = t(view.kind === "home" ? "move.paused" : "table.paused");
  useAnnounced(view.kind === "class" && !view.question ? text : null);
  return (
    <div class="paused">
      <Icon name="pause" />
      <p>{text}</p>
      {view.role === "host" && (
        <Button kind="primary" icon="play" onClick={() => send({ type: "pause", paused: false })}>
          {t("teach.resume")}
        </Button>
      )}
    </div>
  );
}

/** The server times the computers, so it has to be told of this device's setting. */
function usePace(): void {
  const room = useRoom();
  const latest = useRef(room);
  latest.current = room;
  const { quick } = settings.useValue();
  useEffect(() => {
    if (latest.current.view.you?.quick !== quick) latest.current.send({ type: "pace", quick });
  }, [quick]);
}
