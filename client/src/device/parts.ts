// The client comes in parts, each with its scripts, styles and wording, so that a device fetches only what it shows.
import { fetchFilesOf, servedVersion } from "./files";

export interface Part<Module = unknown> {
  readonly name: string;
  /** Its exports, once all of it is here. */
  readonly module: Module | null;
  load(): Promise<void>;
}

/** "waiting" mends itself. "broken" is a script that has arrived, and that this page cannot run. */
export type Trouble = "waiting" | "broken";

const RETRY_MS = 2000;
const BETWEEN_RELOADS_MS = 30_000;

class CannotRun extends Error {}

/** Write `part(() => import("./path"))`, exactly so: the build looks for that, and fills in `name`. */
export function part<Module>(run: () => Promise<Module>, name = ""): Part<Module> {
  const made = {
    name,
    module: null as Module | null,
    async load() {
      await fetchFilesOf(name);
      made.module ??= await run().catch((error) => {
        throw new CannotRun(String(error));
      });
    },
  };
  return made;
}

/** What every page has. Its script and styles are in index.html, which leaves its wording. */
export const shell = part(async () => ({}));

/** For what will be needed next. A failure can wait until then. */
export function fetchAhead(parts: Part[]): void {
  for (const each of parts) each.load().catch(() => {});
}

/** Keeps trying until the parts are here, or the function that it gives is called. */
export function whenLoaded(
  parts: Pick<Part, "load">[],
  then: () => void,
  onTrouble?: (trouble: Trouble) => void,
) {
  let wanted = true;
  async function recover(error: unknown) {
    // Only a new page will import a script again. If that has just been tried, the child is asked.
    const stuck = error instanceof CannotRun;
    if (wanted) onTrouble?.(stuck && wasReloaded() ? "broken" : "waiting");
    const server = await servedVersion();
    if (!wanted) return;
    // Nodes of two versions may take turns to answer, so reloads are kept well apart.
    const due = !wasReloaded() || performance.now() > BETWEEN_RELOADS_MS;
    if (server === "other" ? due : server === "same" && stuck && !wasReloaded()) location.reload();
    setTimeout(attempt, RETRY_MS);
  }
  function attempt() {
    if (wanted) Promise.all(parts.map((each) => each.load())).then(() => wanted && then(), recover);
  }
  attempt();
  return () => {
    wanted = false;
  };
}

/** Where the browser does not say, it is safer to suppose so. */
function wasReloaded(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (arrival?.type ?? "reload") === "reload";
}
