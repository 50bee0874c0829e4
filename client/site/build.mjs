// Makes the static site from the engine's parts, which scripts/builds/site.py has gathered.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { bundle, licences } from "../bundle.mjs";
import { buildPages } from "../pages.mjs";

const [parts, site] = process.argv.slice(2);
const outdir = `${site}/static`;
const NAME = "Deck & Dice";
const FELT = "#14573f";
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
  "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

/** Writes a file with a hash in its name, and gives that name. */
async function hashed(name, content, folder = outdir) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  const file = name.replace(".", `-${hash}.`);
  await writeFile(`${folder}/${file}`, content);
  return file;
}
const part = (name) => readFile(`${parts}/${name}`);
const defining = (values) => ({
  define: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)])),
});

await rm(site, { recursive: true, force: true });
await mkdir(outdir, { recursive: true });

const ENGINE = {};
for (const name of ["runtime", "python", "stdlib", "packages"]) {
  const content = await part(`${name}.bin`);
  ENGINE[name] = { url: `static/${await hashed(`${name}.bin`, content)}`, size: content.length };
}
const { READY_MADE, EXTRAS_BY_LANGUAGE } = JSON.parse(await part("constants.json"));
const EXTRAS = {};
for (const name of await readdir(`${parts}/extras`)) {
  EXTRAS[name] = `static/${await hashed(`${name}.bin`, await part(`${name}.bin`))}`;
}
const { info } = JSON.parse(await readFile("node_modules/pyodide/pyodide-lock.json"));
const [worker] = await bundle({ worker: "src/site/worker/main.ts" }, outdir, {
  format: "esm",
  external: ["node:*", "ws"],
  ...defining({ ENGINE, EXTRAS, EXTRAS_BY_LANGUAGE, PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) }),
});
// Whole, since it is small beside the engine, and a game must go on when the network has gone.
const built = await buildPages("src/site/main.tsx", outdir, {
  whole: true,
  ...defining({ WORKER: `static/${worker}`, READY_MADE, EXTRAS, EXTRAS_BY_LANGUAGE }),
});

const [small, large] = await Promise.all([180, 512].map(async (size) => hashed("icon.png", await part(`icon-${size}.png`))));
const manifest = {
  name: NAME,
  short_name: NAME,
  start_url: "../",
  scope: "../",
  display: "standalone",
  background_color: FELT,
  theme_color: FELT,
  icons: [
    { src: small, sizes: "180x180", type: "image/png" },
    { src: large, sizes: "512x512", type: "image/png" },
  ],
};
const head = [
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  `<link rel="manifest" href="static/${await hashed("manifest.json", JSON.stringify(manifest))}" />`,
  `<link rel="apple-touch-icon" href="static/${small}" />`,
];
const page = built
  .replace("Safari 15", "Safari 16.4")
  .replace("<title>", `${head.join("\n    ")}\n    <title>`);
await writeFile(`${site}/index.html`, page);

const written = (await readdir(outdir)).map((file) => `static/${file}`);
const LANGUAGE_FILES = {};
for (const [code, extras] of Object.entries(EXTRAS_BY_LANGUAGE)) {
  const wording = written.filter((file) => file.replace(/-\w+-\d+\.txt$/, "") === `static/${code}`);
  LANGUAGE_FILES[code] = [...wording, ...extras.map((name) => EXTRAS[name])];
}
const shared = written.filter((file) => !Object.values(LANGUAGE_FILES).flat().includes(file));
// The service worker takes its page from a copy with a hash, so that no cache can hand it another version's.
const FILES = [await hashed("index.html", page, site), ...shared];
await bundle({ offline: "src/site/offline.ts" }, site, { entryNames: "[name]", ...defining({ FILES, LANGUAGE_FILES }) });
await writeFile(`${site}/licences.txt`, [await readFile("../LICENSE"), await licences(), await part("licences.txt")].join("\n\n"));
