// Works out what each part of the client needs. A part is a module that is named in `part(() => import(…))`.
import { readFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";

const PART = /\bpart\(\(\) => import\("([^"]+)"\)/g;

/** A part is known by its path from src/, with no ending. */
const nameOf = (path) =>
  relative("src", path)
    .replaceAll("\\", "/")
    .replace(/\.tsx?$/, "");

/** An esbuild plugin. Stylesheets and wording are left out of the scripts, to be sent as files of their own. */
export const splitting = (entry) => ({
  name: "parts",
  async setup(build) {
    build.onLoad({ filter: /\.(css|ftl)$/ }, () => ({ contents: "", loader: "js" }));
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      const named = (call, target) => `${call}, "${nameOf(resolve(dirname(path), target))}"`;
      return { contents: (await readFile(path, "utf8")).replace(PART, named), loader: "default" };
    });
    if (!build.initialOptions.splitting) return;
    // esbuild makes a file for each set of parts that share code. If they all import the entry, it stays whole.
    build.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      return { errors: found.errors, path: nameOf(found.path), namespace: "part" };
    });
    build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./${entry}"; export * from "./src/${path}";`,
      resolveDir: ".",
    }));
  },
});

/** All that a file imports outright, each after its own imports. `graph` is from esbuild's metafile. */
export function reach(graph, start, seen = new Set()) {
  if (seen.has(start) || !graph[start]) return [];
  seen.add(start);
  const outright = graph[start].imports.filter(({ kind }) => kind !== "dynamic-import");
  return [...outright.flatMap(({ path }) => reach(graph, path, seen)), start];
}

/** The source files of the shell, which is the entry and is named "", and those that each part adds to it. */
export function sourcesByPart({ inputs }, entry) {
  const shell = reach(inputs, entry);
  const starts = Object.values(inputs)
    .flatMap(({ imports }) => imports.filter(({ kind }) => kind === "dynamic-import"))
    .map(({ path }) => path);
  const parts = starts.map((start) => [
    start.startsWith("part:") ? start.slice("part:".length) : nameOf(start),
    reach(inputs, start, new Set(shell)),
  ]);
  return Object.fromEntries([["", shell], ...parts]);
}

/** Sources of one kind, in lots that are always wanted together, so that each lot takes one request. */
export function lots(sources, ending) {
  const found = new Map();
  const files = [...new Set(Object.values(sources).flat())].filter((file) => file.endsWith(ending));
  for (const file of files) {
    const parts = Object.keys(sources).filter((part) => sources[part].includes(file));
    const lot = found.get(parts.join()) ?? { parts, files: [] };
    found.set(parts.join(), { parts, files: [...lot.files, file] });
  }
  return [...found.values()];
}
