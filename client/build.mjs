// Bundles the client into the Python package, or into the folder given.
import { rm, writeFile } from "node:fs/promises";
import { copyPrintFonts, licences } from "./bundle.mjs";
import { buildPages } from "./pages.mjs";

const outdir = process.argv[2] ?? "../src/deckdice/web/static";

await rm(outdir, { recursive: true, force: true });
const page = await buildPages("src/main.ts", outdir);
await writeFile(`${outdir}/index.html`, page);
await copyPrintFonts(`${outdir}/fonts`);
await writeFile(`${outdir}/licences.txt`, await licences());
