// Each child's own corner of this device: their character, stars, badges, bests and the computers they have beaten.
import type { Level, Options } from "../api/types";
import { stored } from "./store";

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];
export const MOST_CORNERS = 8;

export interface Best {
  game: string;
  options: Options;
  total: string;
  /** The greater is the better. */
  merit: number;
}

export interface Corner {
  id: number;
  /** Empty for a child who has not given one. */
  name: string;
  character: number;
  stars: number;
  badges: string[];
  bests: Best[];
  /** By game. */
  beaten: Record<string, Level[]>;
  /** The last daily deal that they finished. */
  daily?: { date: string; ways: string };
  /** Which of the daily deal's ages they last chose. */
  age?: number;
  /** What they last played each game with, so that a brother's or sister's age is not theirs. */
  options?: Record<string, Options>;
}

export const corners = stored("corners", { all: [] as Corner[], current: 0 });

const folded = (name: string) => name.normalize("NFKC").trim().toLowerCase();

export const cornerOf = (id: number | null | undefined): Corner | undefined =>
  corners.get().all.find((corner) => corner.id === id);

export const cornerNamed = (name: string): Corner | undefined =>
  corners.get().all.find((corner) => folded(corner.name) === folded(name));

export function changeCorner(id: number, change: (corner: Corner) => Partial<Corner>): void {
  corners.set({
    all: corners.get().all.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
  });
}

/** The corner of that name, made now if there is none and the device has room for it. */
export function cornerFor(name: string): Corner | undefined {
  const { all, current } = corners.get();
  if (!cornerNamed(name) && all.length < MOST_CORNERS) {
    const character =
      [...Array(MOST_CORNERS).keys()].find((one) => all.every((each) => each.character !== one)) ?? 0;
    // Never an id that a deleted corner's saved game might still name.
    const id = Math.max(Date.now(), ...all.map((each) => each.id + 1));
    corners.set({
      all: [...all, { id, name: name.trim(), character, stars: 0, badges: [], bests: [], beaten: {} }],
      current: cornerOf(current)?.id ?? id,
    });
  }
  return cornerNamed(name);
}

export function deleteCorner(id: number): void {
  const all = corners.get().all.filter((corner) => corner.id !== id);
  corners.set({ all, current: all[0]?.id ?? 0 });
}

/** One above the strongest that they have beaten at this game, if there is one. */
export function nextToBeat(corner: Corner | undefined, game: string): Level | undefined {
  return LEVELS[Math.max(-1, ...(corner?.beaten[game] ?? []).map((level) => LEVELS.indexOf(level))) + 1];
}

/** By this device's calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
