// What the server's pages and the static site's are both made with.
import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { unpackWoff } from "./woff.mjs";

export const ANDIKA = "node_modules/@fontsource/andika";
const NOTO = "node_modules/@fontsource/noto-sans-arabic";

export const SETTINGS = {
  entryNames: "[name]-[hash]",
  target: "safari15",
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
};

export const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

/** Bundles one entry into a folder, and gives the names of the files made, which hold hashes. */
export async function bundle(entryPoints, outdir, more = {}) {
  const { outputFiles } = await build({ ...SETTINGS, entryPoints, outdir, ...more });
  await mkdir(outdir, { recursive: true });
  for (const file of outputFiles) await writeFile(file.path, file.contents);
  return outputFiles.map(({ path }) => basename(path));
}

/** The printed sheets use the pages' face, and another for Arabic, which HarfBuzz reads only as TrueType. */
export async function copyPrintFonts(folder) {
  await mkdir(folder, { recursive: true });
  const faces = {
    [ANDIKA]: ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"],
    [NOTO]: ["arabic"],
  };
  for (const [face, subsets] of Object.entries(faces)) {
    for (const style of subsets.flatMap((subset) => [`${subset}-400`, `${subset}-700`])) {
      const name = `${basename(face)}-${style}-normal`;
      await writeFile(`${folder}/${name}.ttf`, unpackWoff(await readFile(`${face}/files/${name}.woff`)));
    }
  }
}

export async function licences() {
  const texts = Object.entries({
    Andika: ANDIKA,
    "Noto Sans Arabic": NOTO,
    Preact: "node_modules/preact",
  }).map(async ([name, folder]) => `${name}\n\n${await readFile(`${folder}/LICENSE`, "utf8")}`);
  const fluent =
    "@fluent/bundle, by Mozilla, is under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0";
  const cut =
    'The pages\' font, Deck Letters, is cut from Andika, by SIL International, with Reserved Font Names "Andika" and "SIL".';
  return [cut, ...(await Promise.all(texts)), fluent].join("\n\n");
}
