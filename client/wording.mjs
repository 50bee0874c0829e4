// Writes each language's wording, in the lots that the parts fetch. Where a language has a gap, English fills it.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { hashOf } from "./bundle.mjs";

const FOLDER = "../src/deckdice/wording";
const ENGLISH = "en";
// Its entries are one language's rules, which cannot be mixed with another's.
const WHOLE_OR_NOT_AT_ALL = "numbers.ftl";

const textOf = (file) => readFile(file, "utf8").catch(() => "");

/** A language's files share one hash, so that another language adds only one line to the manifest. */
export async function writeWording(wanted, outdir) {
  const languages = [];
  for (const code of new Set([ENGLISH, ...(await readdir(FOLDER)).sort()])) {
    const about = await textOf(`${FOLDER}/${code}/language.json`);
    if (!about) continue;
    const texts = await Promise.all(wanted.map(({ files }) => lotIn(code, files)));
    const hash = hashOf(JSON.stringify(texts));
    for (const [lot, text] of texts.entries()) await writeFile(`${outdir}/${code}-${hash}-${lot}.txt`, text);
    languages.push({ code, ...JSON.parse(about), hash });
  }
  return { languages, files: wanted.map(({ parts }, lot) => ({ parts, name: `${lot}.txt` })) };
}

async function lotIn(code, files) {
  return (await Promise.all(files.map((file) => fileIn(code, file)))).join("");
}

async function fileIn(code, file) {
  const place = file.replace(/.*\/wording\/en\//, "").replace(/.*\/games\/(\w+)\/wording\//, "$1/");
  const [english, own] = await Promise.all([file, `${FOLDER}/${code}/${place}`].map(entriesOf));
  return [...(place === WHOLE_OR_NOT_AT_ALL && own.size ? own : new Map([...english, ...own])).values()].join(
    "",
  );
}

/** By name, without comments. */
async function entriesOf(file) {
  const text = (await textOf(file)).replaceAll("\r", "").replace(/^#.*\n/gm, "");
  const entries = text.split(/^(?=[a-z][\w-]* *=)/m).filter((entry) => entry.trim());
  return new Map(entries.map((entry) => [/^[\w-]*/.exec(entry)[0], `${entry.trimEnd()}\n`]));
}
