// A computer's face shows for a moment that something has just been done to it.
import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 1600;
const listeners = new Set<(seat: number) => void>();

export function surprise(seat: number): void {
  for (const listener of listeners) listener(seat);
}

export function useSurprised(seat: number): boolean {
  const [surprised, setSurprised] = useState(false);
  useEffect(() => {
    let timer = 0;
    function listener(whom: number) {
      if (whom !== seat) return;
      setSurprised(true);
      clearTimeout(timer);
      timer = setTimeout(() => setSurprised(false), SHOWN_MS);
    }
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      clearTimeout(timer);
    };
  }, [seat]);
  return surprised;
}
