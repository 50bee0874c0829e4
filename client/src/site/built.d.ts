// Filled in by client/site/build.mjs.

/** The addresses of the engine's parts, from the site's folder, and their sizes in bytes. */
declare const ENGINE: Record<"runtime" | "python" | "stdlib" | "packages", { url: string; size: number }>;
/** Pyodide's list of the packages that it could fetch, with none left in it. */
declare const PYODIDE_LOCK: string;
declare const WORKER: string;
/** The replies that never change, by path, so that set-up need not wait for the engine. */
declare const READY_MADE: Record<string, string>;
/** The addresses of the engine's extras, by name. */
declare const EXTRAS: Record<string, string>;
/** The names of those that each language needs. */
declare const EXTRAS_BY_LANGUAGE: Record<string, string[]>;
/** For each language, the pages' wording and those extras. */
declare const LANGUAGE_FILES: Record<string, string[]>;
/** Every other file of this version, with its page first. */
declare const FILES: string[];
