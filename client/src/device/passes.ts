// The rooms that this device can go back to.
import type { Pass } from "../api/http";
import { stored } from "./store";

export type Screen = "play" | "teach" | "board";

export interface SavedPass extends Pass {
  screen: Screen;
  /** A class room that was not left on purpose, so a reopened browser goes straight back to it. */
  rejoin?: boolean;
}

export const saved = stored("rooms", { passes: [] as SavedPass[] });

const others = (pass: SavedPass) =>
  saved.get().passes.filter(({ code, screen }) => code !== pass.code || screen !== pass.screen);

export const findPass = (code: string, screen: Screen): SavedPass | undefined =>
  saved.get().passes.find((pass) => pass.code === code && pass.screen === screen);

export const keepPass = (pass: SavedPass): void => saved.set({ passes: [pass, ...others(pass)] });

export const forgetPass = (pass: SavedPass): void => saved.set({ passes: others(pass) });

export const addressOf = (pass: SavedPass): string => `/${pass.screen}/${pass.code}`;
