// Filled in by client/site/build.mjs.

/** The addresses of the engine's parts, from the site's folder, and their sizes in bytes. */
declare const ENGINE: Record<"runtime" | "python" | "stdlib" | "packages", { url: string; size: number }>;
/** Pyodide's list of the packages that it could fetch, with none left in it. */
declare const PYODIDE_LOCK: string;
declare const WORKER: string;
/** The reply to `GET /api/games`, so that set-up need not wait for the engine. */
declare const GAMES_JSON: string;
/** Every file of this version, with its page first. */
declare const FILES: string[];
