import { useEffect, useRef, useState } from "preact/hooks";
import { type Message, say } from "../wording/text";
import { call, Refusal, reasonFor } from "./http";
import type { GameInfo } from "./types";

/** The fetches that are waiting for the server to come back. */
const waiting = new Set<unknown>();
let onWaiting = (_: boolean) => {};

function noteWaiting(fetch: unknown, waits: boolean): void {
  if (waits) waiting.add(fetch);
  else waiting.delete(fetch);
  onWaiting(waiting.size > 0);
}

/** Whether something on the page is missing because the server cannot be reached. */
export function useUnreachable(): boolean {
  const [unreachable, setUnreachable] = useState(waiting.size > 0);
  onWaiting = setUnreachable;
  return unreachable;
}

/** Fetches when first shown and whenever `key` changes. It tries again on failure, or every `refresh` ms. */
export function useFetched<T>(fetcher: () => Promise<T>, key: unknown, refresh?: number): T | null {
  const [value, setValue] = useState<T | null>(null);
  const latest = useRef(fetcher);
  latest.current = fetcher;
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const load = async () => {
      let again = refresh;
      let unanswered = false;
      try {
        const fetched = await latest.current();
        if (wanted) setValue(fetched);
      } catch (error) {
        again = 2000;
        unanswered = !(error instanceof Refusal) || error.status === 503;
      }
      noteWaiting(load, wanted && unanswered);
      if (wanted && again) timer = setTimeout(load, again);
    };
    load();
    return () => {
      wanted = false;
      noteWaiting(load, false);
      clearTimeout(timer);
    };
  }, [key, refresh]);
  return value;
}

let games: GameInfo[] | null = null;

export function useGames(): GameInfo[] | null {
  games = useFetched(async () => games ?? call<GameInfo[]>("games"), null) ?? games;
  return games;
}

/** Runs a form's request one at a time, and keeps the reason if it fails. */
export function useAttempt() {
  const [problem, setProblem] = useState<Message | null>(null);
  const [busy, setBusy] = useState(false);
  const attempt = (work: () => Promise<void>) => async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(null);
    try {
      await work();
    } catch (error) {
      setProblem(reasonFor(error));
    }
    setBusy(false);
  };
  return { attempt, problem: problem ? say(problem) : "", busy };
}

/** As `useFetched`, for something that may have gone for good. Then `onGone` is called, and it stops asking. */
export function useLoaded<T>(fetcher: () => Promise<T>, onGone?: () => void, refresh?: number) {
  const [state, setState] = useState<{ value: T | null; refusal: Message | null }>({
    value: null,
    refusal: null,
  });
  const set = (value: T) => setState({ value, refusal: null });
  async function reload() {
    if (state.refusal) return;
    try {
      set(await fetcher());
    } catch (error) {
      if (!(error instanceof Refusal && (error.final || error.status === 429))) throw error;
      setState({ value: null, refusal: error.reason });
      if (error.final) onGone?.();
    }
  }
  useFetched(reload, null, refresh);
  return { value: state.value, refusal: state.refusal ? say(state.refusal) : "", set, reload };
}
