import { useRef } from "preact/hooks";
import type { SumTurn, TableView } from "../api/types";
import { useRoom } from "../table/context";
import { SumDesk } from "./SumDesk";

const STILL_HERE_MS = 30_000;

interface Props {
  table: TableView;
  turn: SumTurn;
  picturesOn?: boolean;
}

/** One of the sums that a player works out before the round's scores are shown. */
export function SumPanel({ table, turn: { seat, sum }, picturesOn = false }: Props) {
  const { view, send } = useRoom();
  // Using a tool and typing send nothing, yet a child doing them is at work and must not be hurried.
  const lastWord = useRef(performance.now());
  function stillHere() {
    if (view.kind === "home" || performance.now() - lastWord.current < STILL_HERE_MS) return;
    lastWord.current = performance.now();
    send({ type: "here" });
  }
  return (
    <SumDesk
      sum={sum}
      place={[view.code, table.decision, seat]}
      make={(move, quietly = false) =>
        send({ type: "sum", seat, decision: table.decision, move }, { quietly })
      }
      picturesOn={picturesOn}
      table={table}
      seat={table.mine.length > 1 ? seat : undefined}
      onWork={stillHere}
    />
  );
}
