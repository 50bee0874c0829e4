import { useState } from "preact/hooks";
import type { SumView } from "../api/types";
import { stored } from "../device/store";
import type { Writing } from "./columns/writing";

export type Tool = "counters" | "line" | "pieces";

const BLANK = {
  whole: "",
  top: "",
  bottom: "",
  order: [] as number[],
  columns: null as Writing | null,
  /** The stage at which the columns were last written in. */
  writtenAt: null as SumView["stage"] | null,
  tool: null as Tool | null,
  /** The stage at which a tool was last put away. */
  closedAt: null as SumView["stage"] | null,
  /** How many steps have been taken with the counters. */
  counterSteps: 0,
  /** Where the child says that each jump on the number line lands. */
  landings: [] as string[],
  /** The addends whose fraction pieces have been put together. */
  joined: [] as number[],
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
