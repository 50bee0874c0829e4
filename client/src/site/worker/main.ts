// Runs deckdice.browser.engine on Pyodide, and passes the page's requests to it.
import { loadPyodide } from "pyodide";
import type { FromWorker, Status, ToWorker } from "../messages";
import { Extras, forAnswering, forPlaying } from "./extras";
import { fetchParts } from "./parts";
import { Store } from "./store";

const FETCHING = 0.8; // of the progress bar

const tell = (message: FromWorker) => postMessage(message);
const report = (change: Partial<Status>) => tell({ change });

interface PythonEngine {
  ask(id: number, method: string, path: string, token: string, body: string): void;
  hang_up(id: number): void;
}

async function load(site: string, language: string): Promise<PythonEngine> {
  const parts = await fetchParts(site, (share) => report({ stage: "loading", progress: share * FETCHING }));
  const [runtime, python, stdlib] = [parts.runtime, parts.python, parts.stdlib].map(URL.createObjectURL);
  // Pyodide would only log this failure, and then wait for ever.
  if (!WebAssembly.validate(await parts.python.arrayBuffer())) throw new SyntaxError();
  const pyodide = await loadPyodide({
    // Pyodide adds a file's name to this, which the # makes harmless.
    indexURL: `${python}#/`,
    stdLibURL: stdlib,
    createPyodideModule: (await import(runtime as string)).default,
    lockFileContents: PYODIDE_LOCK,
    env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONWARNINGS: "ignore" }, // fpdf2 misses Pillow, and needs none
    stderr: console.error,
  });
  for (const url of [runtime, python, stdlib]) URL.revokeObjectURL(url as string);
  report({ progress: 0.9 });
  pyodide.unpackArchive(await parts.packages.arrayBuffer(), "zip");
  extras = new Extras(site, pyodide);
  await extras.add(forPlaying(language));
  let saved = true;
  const store = new Store((saving) => {
    if (saving !== saved) report({ saving });
    saved = saving;
  });
  return pyodide.pyimport("deckdice.browser.engine").start(store, reply);
}

type Reply = (id: number, status: number, body: { toJs(): Uint8Array<ArrayBuffer> }, now: number) => void;
const reply: Reply = (id, status, body, now) => tell({ id, status, body: body.toJs(), now });

let engine: PythonEngine;
let extras: Extras;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("id" in data) {
    await extras.add(forAnswering(data));
    return engine.ask(data.id, data.method, data.path, data.token, data.body);
  }
  if ("hangUp" in data) return engine.hang_up(data.hangUp);
  try {
    engine = await load(data.site, data.language);
    report({ stage: "ready", progress: 1 });
  } catch (error) {
    console.warn(error);
    report({ stage: error instanceof SyntaxError ? "too_old" : "stalled" });
  }
});
