import { useLayoutEffect, useRef } from "preact/hooks";

interface Logged<Event> {
  round: number;
  events: Event[];
  event_count: number;
}

/** Calls back once for each event that happens while the table is on show, and not for those before. */
export function useEvents<Event>(game: Logged<Event>, onEvent: (event: Event) => void): void {
  const seen = useRef({ round: game.round, count: game.event_count });
  useLayoutEffect(() => {
    const fresh = game.event_count - (game.round === seen.current.round ? seen.current.count : 0);
    if (fresh <= 0 || game.round < seen.current.round) return;
    seen.current = { round: game.round, count: game.event_count };
    for (const event of game.events.slice(-fresh)) onEvent(event);
  });
}
