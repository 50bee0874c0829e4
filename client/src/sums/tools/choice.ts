// Which tools a sum offers, and which is open.
import type { SumView } from "../../api/types";
import type { Draft, Tool } from "../draft";

/** Those that suit the sum, the most fitting first. */
export function toolsFor({ chart, line, pieces }: SumView): Tool[] {
  const offered = { counters: chart, line, pieces: pieces.length };
  // A lone fraction has nothing to be put together with, and counters would leave it out.
  const order: Tool[] =
    pieces.length > 1
      ? ["pieces", "line", "counters"]
      : pieces.length
        ? ["line", "pieces", "counters"]
        : ["counters", "line"];
  return order.filter((tool) => offered[tool]);
}

/** The child's own choice, or else the most fitting after a second slip or where pictures are always on. */
export function toolInUse(sum: SumView, { tool, closedAt }: Draft, picturesOn: boolean): Tool | null {
  const opens = (picturesOn || sum.stage === "picture") && closedAt !== sum.stage;
  return tool ?? (opens ? (toolsFor(sum)[0] ?? null) : null);
}
