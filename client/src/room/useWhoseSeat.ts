// Tablets are passed round, so a seat that this one holds is not always the seat of the child holding it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RoomView } from "../api/types";
import { amendPass, keepPass, latestOf, type SavedPass } from "../device/passes";
import { disowned } from "./AreYou";

const IDLE_MINUTES = { playing: 20, ended: 5 };
const LOOK_MS = 10_000;

const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const reloadedAt = load?.type === "reload" ? location.hash : null;

const matchOf = (view: RoomView) => view.match + Number(view.status === "lobby");

function mayHaveChangedHands(pass: SavedPass, view: RoomView, arriving: boolean): boolean {
  if (view.kind !== "class" || view.role !== "pupil") return false;
  const { rejoin, unsure, used = Date.now(), match } = latestOf(pass);
  const ended =
    match !== undefined && (match !== matchOf(view) || view.status === "finished" || view.table?.over);
  if (unsure || rejoin === false || (ended && arriving && location.hash !== reloadedAt)) return true;
  return Math.abs(Date.now() - used) > 60_000 * IDLE_MINUTES[ended ? "ended" : "playing"];
}

/** The child has said that this seat is theirs. */
export function claimSeat(pass: SavedPass): void {
  disowned.delete(pass.code);
  keepPass({ ...pass, rejoin: true, unsure: false, match: undefined });
}

/** Keeps a pass's record of use, and says when to ask whose seat it is. */
export function useWhoseSeat(pass: SavedPass, view: RoomView) {
  const [unsure, setUnsure] = useState(() => mayHaveChangedHands(pass, view, true));
  const latest = useRef(view);
  latest.current = view;
  const match = matchOf(view);

  useLayoutEffect(() => {
    if (unsure) return amendPass(pass, { unsure });
    keepPass({ ...latestOf(pass), rejoin: latest.current.kind === "class" && pass.screen !== "board" });
    const look = () => {
      const changed = mayHaveChangedHands(pass, latest.current, false);
      if (changed) setUnsure(true);
      return changed;
    };
    const noteUse = () => look() || amendPass(pass, { used: Date.now() });
    const timer = setInterval(look, LOOK_MS);
    const listeners = Object.entries({ visibilitychange: look, pointerdown: noteUse, keydown: noteUse });
    for (const [event, listener] of listeners) document.addEventListener(event, listener, true);
    return () => {
      clearInterval(timer);
      for (const [event, listener] of listeners) document.removeEventListener(event, listener, true);
    };
  }, [pass, unsure]);

  useLayoutEffect(() => {
    if (unsure || mayHaveChangedHands(pass, latest.current, false)) setUnsure(true);
    else amendPass(pass, { match });
  }, [pass, unsure, match]);

  function claim() {
    claimSeat(pass);
    setUnsure(false);
  }
  return { unsure, claim };
}
