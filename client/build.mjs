// Bundles the client into the Python package, or into the folder given.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../src/deckdice/web/static";
const andika = "node_modules/@fontsource/andika";

const { metafile, outputFiles } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".ftl": "text" },
  target: "safari15",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  charset: "utf8",
});

await rm(outdir, { recursive: true, force: true });
await mkdir(`${outdir}/fonts`, { recursive: true });
for (const file of outputFiles) await writeFile(file.path, file.contents);

const built = Object.keys(metafile.outputs).map((path) => basename(path));
const page = await readFile("index.html", "utf8");
await writeFile(
  `${outdir}/index.html`,
  page.replace(/app\.(js|css)/g, (_, kind) => built.find((name) => name.endsWith(`.${kind}`))),
);
await copyFile("icon.svg", `${outdir}/icon.svg`);

// The printed sheets use the same face, in a format that the PDF library reads.
for (const subset of ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"]) {
  for (const weight of [400, 700]) {
    const name = `andika-${subset}-${weight}-normal.woff`;
    await copyFile(`${andika}/files/${name}`, `${outdir}/fonts/${name}`);
  }
}

const licences = [`${andika}/LICENSE`, "node_modules/preact/LICENSE"].map((path) => readFile(path, "utf8"));
const fluent =
  "@fluent/bundle, by Mozilla, is under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0";
await writeFile(`${outdir}/licences.txt`, [...(await Promise.all(licences)), fluent].join("\n\n"));
