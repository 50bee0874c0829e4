// The pages' font: Andika, in pieces that a browser fetches only if it has a letter to draw from them.
import { readFile, writeFile } from "node:fs/promises";
import { ANDIKA, hashOf } from "./bundle.mjs";
import { cutFont } from "./cut-font.mjs";

// Andika's licence reserves its name for the uncut font.
const FAMILY = "Deck Letters";
const WEIGHTS = { Regular: 400, Bold: 700 };
// Each is one of Andika's files, and a range from it. Where ranges overlap, a browser tries the last first.
// Other letters, such as Arabic and Chinese, come from the device's font.
const PIECES = [
  ["cyrillic", "U+400-45F, U+490-491"],
  ["latin-ext", "U+100-130, U+132-151, U+154-17F"],
  ["latin", "U+A0-FF, U+131, U+152-153, U+2000-206F"],
  // English, the maths signs, and the accents of many names
  ["latin", "U+20-7E, U+A0, U+B7, U+C0-FF, U+2013, U+2019, U+201C-201D, U+2026, U+2212"],
];

const lettersIn = (ranges) =>
  ranges.split(",").flatMap((range) => {
    const [first, last = first] = range.match(/[0-9A-F]+/g).map((hex) => Number.parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });

/** Gives the CSS that declares them. */
export async function writeFonts(outdir) {
  const faces = [];
  for (const [style, weight] of Object.entries(WEIGHTS)) {
    for (const [subset, range] of PIECES) {
      const woff = await readFile(`${ANDIKA}/files/andika-${subset}-${weight}-normal.woff`);
      const font = cutFont(woff, lettersIn(range), { family: FAMILY, style });
      const name = `letters-${hashOf(font)}.woff2`;
      await writeFile(`${outdir}/${name}`, font);
      faces.push(
        `@font-face { font-family: "${FAMILY}"; font-weight: ${weight}; font-display: swap;
          src: url("${name}") format("woff2"); unicode-range: ${range}; }`,
      );
    }
  }
  return faces.join("");
}
