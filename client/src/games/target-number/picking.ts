import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, Tile, Working } from "../../api/types";
import type { Operation } from "./Deal";

interface Picked {
  left?: Tile;
  sign?: Operation;
  right?: Tile;
  /** The left number is the last result, which a sign brought down without its being tapped. */
  carried?: boolean;
}

type Tap = Tile | Operation;

function afterTap(picked: Picked, tap: Tap, tiles: Tile[]): Picked {
  const { left, sign, right, carried } = picked;
  if (typeof tap === "string") {
    if (tap === sign) return carried ? {} : { left, right };
    if (left) return { ...picked, sign: tap };
    // As on a calculator, a sign goes on from the last result.
    const [latest] = tiles.filter((tile) => !tile.card).sort((a, b) => b.id - a.id);
    return { left: latest, sign: tap, carried: Boolean(latest) };
  }
  if (!tiles.some((tile) => tile.id === tap.id)) return picked;
  if (tap.id === left?.id) return carried ? { left, sign } : { left: right, sign };
  if (tap.id === right?.id) return { left, sign };
  return left ? { ...picked, right: tap } : { sign, left: tap };
}

function moveOf({ left, sign, right }: Picked): Move | undefined {
  if (!left || !sign) return undefined;
  if (sign === "!") return { type: "factorial", tile: left.id };
  return right && { type: "merge", left: left.id, operation: sign, right: right.id };
}

const progressOf = (work: Working) => [...work.steps, work.asked ?? [], work.found || []].flat().join();

/** Turns taps into steps. Taps made while a step is on its way wait for its result. */
export function usePicking(work: Working, make: (move: Move) => Promise<boolean>) {
  const state = useRef({ picked: {} as Picked, waiting: [] as Tap[], steps: "", sent: "no" }).current;
  const [, redraw] = useState({});

  function advance() {
    while (state.sent === "no" && state.waiting.length) {
      state.picked = afterTap(state.picked, state.waiting.shift() as Tap, work.tiles);
      const move = moveOf(state.picked);
      if (!move) continue;
      state.sent = "on its way";
      make(move).then((taken) => {
        state.sent = taken ? "taken" : "refused";
        redraw({});
      });
    }
    redraw({});
  }

  useLayoutEffect(() => {
    const steps = progressOf(work);
    const moved = steps !== state.steps;
    // The reply to a step and the view that shows it can come in either order.
    const settled = state.sent === "refused" || (state.sent === "taken" && (moved || work.verdict));
    if (!settled && !(moved && state.sent === "no")) return;
    // Whatever was tapped after a step that the rules refused was meant for its result.
    Object.assign(state, {
      picked: {},
      waiting: moved && work.asked === null ? state.waiting : [],
      steps,
      sent: "no",
    });
    advance();
  });

  function tap(tapped: Tap) {
    state.waiting.push(tapped);
    advance();
  }
  return { picked: progressOf(work) === state.steps ? state.picked : {}, tap };
}
