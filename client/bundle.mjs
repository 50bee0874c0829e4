// What the server's pages and the static site's are both made with.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const ANDIKA = "node_modules/@fontsource/andika";

/** Bundles one entry into a folder, and gives the names of the files made, which hold hashes. */
export async function bundle(entryPoints, outdir, more = {}) {
  const { outputFiles } = await build({
    entryPoints,
    outdir,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".ftl": "text" },
    target: "safari15",
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    ...more,
  });
  await mkdir(outdir, { recursive: true });
  for (const file of outputFiles) await writeFile(file.path, file.contents);
  return outputFiles.map(({ path }) => basename(path));
}

export async function pageFor(built) {
  const page = await readFile("index.html", "utf8");
  return page.replace(/app\.(js|css)/g, (_, kind) => built.find((name) => name.endsWith(`.${kind}`)));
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
  return [...(await Promise.all(texts)), fluent].join("\n\n");
}
