// Builds the pages: their scripts, stylesheets and wording, and the index.html that lists them by part.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { bundle, SETTINGS } from "./bundle.mjs";
import { writeFonts } from "./fonts.mjs";
import { lots, reach, sourcesByPart, splitting } from "./parts.mjs";
import { writeWording } from "./wording.mjs";

const ofShell = ({ parts }) => parts.includes("");

/** With `whole`, every part comes with the shell. Gives the text of index.html. */
export async function buildPages(entry, outdir, { whole = false, ...more } = {}) {
  await mkdir(outdir, { recursive: true });
  const { metafile, outputFiles } = await compile(entry, { outdir, splitting: !whole, ...more });
  const byPart = sourcesByPart(metafile, entry);
  const sources = whole ? { "": Object.values(byPart).flat() } : byPart;

  const scripts = await writeScripts(metafile, outputFiles, entry);
  const faces = await writeFonts(outdir);
  const styles = await Promise.all(
    lots(sources, ".css").map((lot) => writeStyles(lot, outdir, ofShell(lot) ? faces : "")),
  );
  const wording = await writeWording(lots(sources, ".ftl"), outdir);

  const files = [...[...scripts, ...styles].filter((file) => !ofShell(file)), ...wording.files];
  const needs = (part) => files.flatMap(({ parts }, index) => (parts.includes(part) ? [index] : []));
  const manifest = {
    files: files.map(({ name }) => name),
    parts: Object.fromEntries(Object.keys(sources).map((part) => [part, needs(part)])),
    languages: wording.languages,
  };
  return (await readFile("index.html", "utf8"))
    .replace("app.js", scripts.find(ofShell).name)
    .replace("app.css", styles.find(ofShell).name)
    .replace("icon.svg", `data:image/svg+xml,${encodeURIComponent(await readFile("icon.svg", "utf8"))}`)
    .replace("{}", JSON.stringify(manifest));
}

export const compile = (entry, more) =>
  build({
    ...SETTINGS,
    entryPoints: { app: entry },
    chunkNames: "app-[hash]",
    format: "esm",
    metafile: true,
    plugins: [splitting(entry)],
    ...more,
  });

async function writeScripts({ outputs }, outputFiles, entry) {
  const paths = Object.keys(outputs);
  const shell = paths.find((path) => entry in outputs[path].inputs);
  const starts = paths.filter((path) => outputs[path].entryPoint?.startsWith("part:"));
  const partsOf = (path) =>
    starts
      .filter((start) => reach(outputs, start).includes(path))
      .map((start) => outputs[start].entryPoint.slice("part:".length));
  // That leaves out esbuild's own entry, which would cost a request only to import the shell.
  const scripts = paths
    .map((path) => ({ name: basename(path), parts: path === shell ? [""] : partsOf(path) }))
    .filter(({ parts }) => parts.length);
  for (const { path, contents } of outputFiles) {
    if (scripts.some(({ name }) => name === basename(path))) await writeFile(path, contents);
  }
  return scripts;
}

async function writeStyles({ parts, files }, outdir, more = "") {
  const contents = files.map((file) => `@import "./${file}";`).join("") + more;
  const stdin = { contents, loader: "css", resolveDir: "." };
  const built = await bundle(undefined, outdir, { stdin, external: ["*.woff2"], entryNames: "app-[hash]" });
  return { parts, name: built.find((name) => name.endsWith(".css")) };
}
