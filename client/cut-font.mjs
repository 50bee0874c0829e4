// Cuts a font down to some of its letters. Their outlines and widths are left as they are.
import { readWoff } from "./woff.mjs";
import { piecesOf, shorts, upTo, writeWoff2 } from "./woff2.mjs";

// These only place combining accents, which are in no range that the pages use.
const DROPPED = ["GDEF", "GPOS"];

/** A WOFF2 font from a WOFF one, with every glyph emptied but those for `letters`, which are code points. */
export function cutFont(woff, letters, { family, style }) {
  const tables = readWoff(woff);
  const glyphs = readGlyphs(tables);
  const byLetter = readLetters(tables.cmap);
  const unwanted = new Set([...byLetter].filter(([letter]) => !letters.includes(letter)).map(([, id]) => id));
  // A glyph that is no letter's, such as a ligature, stays.
  const kept = new Set(glyphs.map((_, id) => id).filter((id) => !unwanted.has(id)));
  for (const letter of letters) if (byLetter.has(letter)) kept.add(byLetter.get(letter));
  for (const id of kept) for (const piece of piecesOf(glyphs[id]).ids) kept.add(piece);

  const cut = glyphs.map((glyph, id) => (kept.has(id) ? glyph : Buffer.alloc(0)));
  // Version 3 has no glyphs' names.
  const post = Buffer.concat([shorts([3, 0]), tables.post.subarray(4, 32)]);
  for (const tag of DROPPED) delete tables[tag];
  return writeWoff2({ ...tables, post, name: renamed(tables.name, family, style) }, cut);
}

function readGlyphs({ head, loca, glyf }) {
  if (head.readInt16BE(50)) throw new Error("Only a font with short glyph offsets can be cut.");
  const start = (id) => 2 * loca.readUInt16BE(2 * id);
  return upTo(loca.length / 2 - 1).map((id) => glyf.subarray(start(id), start(id + 1)));
}

/** Each letter's glyph, from the character map of format 4. */
function readLetters(cmap) {
  const map = upTo(cmap.readUInt16BE(2))
    .map((index) => cmap.subarray(cmap.readUInt32BE(8 + 8 * index)))
    .find((each) => each.readUInt16BE(0) === 4);
  const width = map.readUInt16BE(6);
  const found = new Map();
  for (let at = 0; at < width - 2; at += 2) {
    const places = [14, 16 + width, 16 + 2 * width, 16 + 3 * width].map((column) => column + at);
    const [last, first, delta, offset] = places.map((place) => map.readUInt16BE(place));
    for (let letter = first; letter <= last; letter++) {
      const base = offset ? map.readUInt16BE(places[3] + offset + 2 * (letter - first)) : letter;
      found.set(letter, (base + delta) & 0xffff);
    }
  }
  return found;
}

/** The copyright and the licence stay as they are. */
function renamed(table, family, style) {
  const full = `${family} ${style}`;
  const names = { 1: family, 3: full, 4: full, 6: full.replaceAll(" ", "") };
  const strings = table.subarray(table.readUInt16BE(4));
  const records = upTo(table.readUInt16BE(2)).map((index) => {
    const fields = upTo(6).map((field) => table.readUInt16BE(6 + 12 * index + 2 * field));
    const [id, length, start] = fields.slice(3);
    const text = names[id]
      ? Buffer.from(names[id], "utf16le").swap16()
      : strings.subarray(start, start + length);
    return { key: fields.slice(0, 4), text };
  });
  const startOf = (index) => records.slice(0, index).reduce((sum, { text }) => sum + text.length, 0);
  const list = records.flatMap(({ key, text }, index) => [...key, text.length, startOf(index)]);
  const top = shorts([0, records.length, 6 + 12 * records.length, ...list]);
  return Buffer.concat([top, ...records.map(({ text }) => text)]);
}
