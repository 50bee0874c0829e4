import type { GameUi } from "../table/game";
import { addWording } from "../wording/catalogue";
import { lowScore } from "./low-score";
import { nasty } from "./nasty";
import { targetNumber } from "./target-number";

// Each is only ever given views that carry its own name.
export const GAMES = [lowScore, targetNumber, nasty] as unknown as GameUi[];

for (const game of GAMES) addWording(game.wording);

export const gameNamed = (name: string): GameUi | undefined => GAMES.find((game) => game.name === name);

/** For a name that came from the server. */
export const uiOf = (name: string): GameUi => gameNamed(name) as GameUi;
