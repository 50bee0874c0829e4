import { useState } from "preact/hooks";
import { stored } from "../device/store";

const BLANK = {
  whole: "",
  top: "",
  bottom: "",
  order: [] as number[],
  /** The answers that have been sent for checking. */
  checked: [] as string[],
};
export type Draft = typeof BLANK;

const kept = stored("sum", { sum: "", ...BLANK });

/** A half-made answer, kept through a reload for as long as the same sum is in hand. */
export function useDraft(sum: string): [Draft, (changes: Partial<Draft>) => void] {
  const [held, setHeld] = useState(kept.get);
  const of = (some: typeof held) => (some.sum === sum ? some : { sum, ...BLANK });
  function change(changes: Partial<Draft>) {
    setHeld((before) => {
      const after = { ...of(before), ...changes };
      kept.set(after);
      return after;
    });
  }
  return [of(held), change];
}
