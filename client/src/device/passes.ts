// The rooms that this device can go back to, latest first. A shared tablet may hold several seats in one.
import { inRoom, isForGood, type Pass, Refusal } from "../api/http";
import type { Level, RoomView } from "../api/types";
import { stored } from "./store";

export type Screen = "play" | "teach" | "board";

export interface Gains {
  match: number;
  /** Whether the game's result has been taken in. */
  scored?: boolean;
  seats: { stars: number; badges: string[]; best?: boolean; beaten?: Level }[];
}

export interface SavedPass extends Pass {
  screen: Screen;
  /** Whether a reopened browser goes back to this class room. False once it is left, or passed on. */
  rejoin?: boolean;
  /** The name that the child joined with, which may not be the one that the room shows. */
  typed?: string;
  /** Set while the child has yet to say whether the seat is theirs. */
  unsure?: boolean;
  /** Set where the child came in by a class book's card or pictures. */
  signedIn?: boolean;
  /** At home, by seat: whose corner it plays for, and how many of its stars that has been given. */
  corners?: ({ id: number; stars: number } | null)[];
  /** For a daily deal: its date and age. */
  daily?: string;
  /** What the latest game has added to those corners. */
  gains?: Gains;
  /** When it was last used, in milliseconds by this device's clock. */
  used?: number;
  /** The match that was being played, or waited for, when it was last on show. */
  match?: number;
}

export const saved = stored("rooms", { passes: [] as SavedPass[] });

const same = (one: SavedPass, other: SavedPass) => one.token === other.token && one.screen === other.screen;

export const passesFor = (code: string, screen: Screen): SavedPass[] =>
  saved.get().passes.filter((pass) => pass.code === code && pass.screen === screen);

export const findPass = (code: string, screen: Screen): SavedPass | undefined => passesFor(code, screen)[0];

/** A pass as it is stored now, which another tab may have changed. */
export const latestOf = (pass: SavedPass): SavedPass =>
  saved.get().passes.find((other) => same(other, pass)) ?? pass;

/** Makes it the pass in use. Whoever else had a seat in that room on this device has passed the device on. */
export function keepPass(pass: SavedPass): void {
  const others = saved
    .get()
    .passes.filter((other) => !same(other, pass))
    .map((other) =>
      other.code === pass.code && other.screen === pass.screen ? { ...other, rejoin: false } : other,
    );
  saved.set({ passes: [{ ...latestOf(pass), ...pass, used: Date.now() }, ...others] });
}

export const amendPass = (pass: SavedPass, changes: Partial<SavedPass>): void =>
  saved.set({ passes: saved.get().passes.map((one) => (same(one, pass) ? { ...one, ...changes } : one)) });

export const forgetPass = (pass: SavedPass): void =>
  saved.set({ passes: saved.get().passes.filter((other) => !same(other, pass)) });

export const addressOf = (pass: SavedPass): string => `/${pass.screen}/${pass.code}`;

/** The room as a pass sees it. A pass that no longer works is forgotten. */
export async function viewWith(pass: SavedPass): Promise<RoomView | null> {
  try {
    return await inRoom<RoomView>(pass, "/view");
  } catch (error) {
    if (!(error instanceof Refusal && error.final)) throw error;
    if (isForGood(error.reason)) forgetPass(pass);
    return null;
  }
}
