// Reads a WOFF font: https://www.w3.org/TR/WOFF/
import { inflateSync } from "node:zlib";
import { longs, padded, shorts, upTo } from "./woff2.mjs";

function tablesOf(woff) {
  return upTo(woff.readUInt16BE(12)).map((index) => {
    const entry = woff.subarray(44 + 20 * index);
    const [start, packed, size, checksum] = [4, 8, 12, 16].map((at) => entry.readUInt32BE(at));
    const data = woff.subarray(start, start + packed);
    return { tag: entry.toString("latin1", 0, 4), checksum, data: packed < size ? inflateSync(data) : data };
  });
}

/** Its tables, by tag. */
export const readWoff = (woff) => Object.fromEntries(tablesOf(woff).map(({ tag, data }) => [tag, data]));

/** The TrueType font that it was made from. */
export function unpackWoff(woff) {
  const tables = tablesOf(woff);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  const power = Math.floor(Math.log2(tables.length));
  font.set(woff.subarray(4, 8));
  font.set(shorts([tables.length, 16 << power, power, 16 * tables.length - (16 << power)]), 4);
  let start = 12 + 16 * tables.length;
  for (const [index, { tag, checksum, data }] of tables.entries()) {
    font.write(tag, 12 + 16 * index, "latin1");
    font.set(longs([checksum, start, data.length]), 16 + 16 * index);
    font.set(data, start);
    start += padded(data.length);
  }
  return font;
}
