// Prints, as JSON, the source files of the shell and of each part, for the tests of what comes with what.
import { compile } from "./pages.mjs";
import { sourcesByPart } from "./parts.mjs";

const ENTRY = "src/main.ts";

const { metafile } = await compile(ENTRY, { outdir: "unwritten" });
console.log(JSON.stringify(sourcesByPart(metafile, ENTRY)));
