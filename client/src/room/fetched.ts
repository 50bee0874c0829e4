// What a player's screen fetches once it is called for.
import { useEffect, useRef } from "preact/hooks";
import type { TableView } from "../api/types";
import { fetchAhead, type Part, part } from "../device/parts";
import { allParts, coverOf, homeParts } from "../games/registry";
import type { GameCover, GameUi } from "../table/game";
import { opponent } from "../table/RoundResults";
import { lazy } from "../ui/Loaded";

const sums = part(() => import("../sums/SumPanel"));
const final = part(() => import("./FinalResults"));
const corners = part(() => import("./Corners"));
const question = part(() => import("../panels/Question"));

/** What must be here before a game is shown. */
export const partsToPlay = (game: GameCover, atHome: boolean): Part[] =>
  atHome ? [...homeParts([game]), corners, opponent] : [game.parts.play];

export const Corners = lazy(corners, "Corners");
export const SumPanel = lazy(sums, "SumPanel");
export const FinalResults = lazy(final, "FinalResults");
export const Question = lazy(question, "Question", {
  also: ({ question }) => allParts([coverOf(question.table.game.game)]),
});

/**
 * Fetches what the end of this round will show. It waits for play to begin, since a whole class is dealt in
 * at once, and tries again at each decision if it has to.
 */
export function useFetchAhead(ui: GameUi, { decision, game }: TableView): void {
  const first = useRef(decision);
  useEffect(() => {
    if (decision === first.current) return;
    if (ui.hasSums?.(game.options)) fetchAhead([sums]);
    if (game.round >= game.rounds) fetchAhead([final]);
  }, [decision]);
}
