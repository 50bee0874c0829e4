import type { Part } from "../device/parts";
import type { GameCover, GameUi } from "../table/game";
import { lowScore } from "./low-score/cover";
import { nasty } from "./nasty/cover";
import { targetNumber } from "./target-number/cover";

// Each is only ever given views that carry its own name.
export const GAMES = [lowScore, targetNumber, nasty] as unknown as GameCover[];

export const gameNamed = (name: string): GameCover | undefined => GAMES.find((game) => game.name === name);

/** For a name that came from the server. */
export const coverOf = (name: string): GameCover => gameNamed(name) as GameCover;

export const homeParts = (games: GameCover[]): Part[] =>
  games.flatMap(({ parts }) => [parts.play, parts.setup]);

export const allParts = (games: GameCover[]): Part[] => games.flatMap(({ parts }) => Object.values(parts));

/** For a screen that has waited for this game's parts. */
export function uiOf(name: string): GameUi {
  const cover = coverOf(name);
  const { play, setup, teaching } = cover.parts;
  if (!play.module) throw new Error(`${name} has not been fetched`);
  return {
    ...cover,
    ...play.module.play,
    fields: [],
    ...setup.module?.setup,
    teaching: teaching?.module?.teaching,
  };
}

export const fetchedGames = (): GameUi[] =>
  GAMES.filter(({ parts }) => parts.play.module).map(({ name }) => uiOf(name));
