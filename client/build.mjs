// Bundles the client into the Python package, or into the folder given.
import { copyFile, rm, writeFile } from "node:fs/promises";
import { bundle, copyPrintFonts, licences, pageFor } from "./bundle.mjs";

const outdir = process.argv[2] ?? "../src/deckdice/web/static";

await rm(outdir, { recursive: true, force: true });
const built = await bundle({ app: "src/main.ts" }, outdir);
await writeFile(`${outdir}/index.html`, await pageFor(built));
await copyFile("icon.svg", `${outdir}/icon.svg`);
await copyPrintFonts(`${outdir}/fonts`);
await writeFile(`${outdir}/licences.txt`, await licences());
