import "@python/wording/en/practice.ftl";
import "@python/wording/en/summary.ftl";
import type { Aim } from "../api/types";
import { go } from "../device/router";
import { stored } from "../device/store";

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** Practice that no class book keeps: how the earlier questions went, and the moves made on this one. */
export const own = stored("practice", {
  aim: null as Aim | null,
  corner: 0,
  seed: 0,
  results: [] as (boolean | null)[],
  moves: [] as unknown[],
});

export function startPractice(aim: Aim, corner: number): void {
  const seed = newSeed();
  own.set({ aim, corner, seed, results: [], moves: [] });
  go(`/practice/${seed}`);
}

export const worksheetAddress = ({ skill, misconception, level }: Aim): string =>
  `#/worksheet/${skill}/${misconception ?? "-"}?level=${level}&seed=${newSeed()}`;
