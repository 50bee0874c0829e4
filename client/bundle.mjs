// What the server's pages and the static site's are both made with.
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

export const ANDIKA = "node_modules/@fontsource/andika";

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

/** The printed sheets use the pages' face, in a format that the PDF library reads. */
export async function copyPrintFonts(folder) {
  await mkdir(folder, { recursive: true });
  for (const subset of ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"]) {
    for (const weight of [400, 700]) {
      const name = `andika-${subset}-${weight}-normal.woff`;
      await copyFile(`${ANDIKA}/files/${name}`, `${folder}/${name}`);
    }
  }
}

export async function licences() {
  const texts = Object.entries({ Andika: ANDIKA, Preact: "node_modules/preact" }).map(
    async ([name, folder]) => `${name}\n\n${await readFile(`${folder}/LICENSE`, "utf8")}`,
  );
  const fluent =
    "@fluent/bundle, by Mozilla, is under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0";
  const cut =
    'The pages\' font, Deck Letters, is cut from Andika, by SIL International, with Reserved Font Names "Andika" and "SIL".';
  return [cut, ...(await Promise.all(texts)), fluent].join("\n\n");
}
