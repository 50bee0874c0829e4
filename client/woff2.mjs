// Writes a TrueType font with no hints as WOFF2: https://www.w3.org/TR/WOFF2/
import { brotliCompressSync, constants } from "node:zlib";

export const shorts = (numbers) => Buffer.from(Uint16Array.from(numbers).buffer).swap16();
export const longs = (numbers) => Buffer.from(Uint32Array.from(numbers).buffer).swap32();
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);
export const padded = (size) => Math.ceil(size / 4) * 4;

/** `glyphs` take the place of the tables `glyf` and `loca`. */
export function writeWoff2(given, glyphs) {
  const OWN_TAG = 0x3f;
  const tables = { ...given, glyf: packGlyphs(glyphs), loca: Buffer.alloc(0) };
  const tags = Object.keys(tables).sort();
  const base128 = (size, more = 0) => [...(size > 127 ? base128(size >> 7, 0x80) : []), (size & 0x7f) | more];
  const directory = tags.flatMap((tag) => [
    OWN_TAG,
    ...Buffer.from(tag, "latin1"),
    ...base128(given[tag].length),
    ...(tag === "glyf" || tag === "loca" ? base128(tables[tag].length) : []),
  ]);
  const params = { [constants.BROTLI_PARAM_MODE]: constants.BROTLI_MODE_FONT };
  const packed = brotliCompressSync(Buffer.concat(tags.map((tag) => tables[tag])), { params });
  const font = Buffer.alloc(padded(48 + directory.length + packed.length));
  const unpacked = tags.reduce((sum, tag) => sum + 16 + padded(given[tag].length), 12);
  font.write("wOF2");
  font.set(longs([0x10000, font.length, tags.length << 16, unpacked, packed.length]), 4);
  font.set([...directory, ...packed], 48);
  return font;
}

/** Like goes with like, in seven streams, and so compresses better. */
function packGlyphs(glyphs) {
  const [contours, counts, flags, steps, pieces, boxes] = [[], [], [], [], [], []];
  const boxed = Buffer.alloc(padded(Math.ceil(glyphs.length / 8)));
  for (const [id, glyph] of glyphs.entries()) {
    const count = glyph.length && glyph.readInt16BE(0);
    contours.push(count);
    if (count < 0) {
      pieces.push(...piecesOf(glyph).bytes);
      boxes.push(...glyph.subarray(2, 10));
      boxed[id >> 3] |= 0x80 >> (id & 7);
    } else if (count) {
      const ends = upTo(count).map((contour) => glyph.readUInt16BE(10 + 2 * contour));
      const sizes = ends.map((end, contour) => end - (ends[contour - 1] ?? -1));
      if (Math.max(...sizes) > 252 || glyph.readUInt16BE(10 + 2 * count))
        throw new Error(`Glyph ${id} has hints, or too long a contour.`);
      counts.push(...sizes);
      for (const { onCurve, x, y } of pointsOf(glyph.subarray(12 + 2 * count), ends.at(-1) + 1)) {
        const [flag, ...bytes] = packStep(x, y);
        flags.push(onCurve ? flag : flag | 0x80);
        steps.push(...bytes);
      }
      steps.push(0); // the length of its hints
    }
  }
  const streams = [shorts(contours), counts, flags, steps, pieces, [...boxed, ...boxes], []].map((each) =>
    Buffer.from(each),
  );
  return Buffer.concat([
    shorts([0, 0, glyphs.length, 0]),
    longs(streams.map(({ length }) => length)),
    ...streams,
  ]);
}

/** The glyphs that this one is put together from, as é is from e and its accent, and the bytes that say so. */
export function piecesOf(glyph) {
  const [WIDE, SCALED, MORE, STRETCHED, TURNED] = [0x01, 0x08, 0x20, 0x40, 0x80];
  const ids = [];
  let at = 10;
  for (let more = glyph.length && glyph.readInt16BE(0) < 0; more; ) {
    const flags = glyph.readUInt16BE(at);
    ids.push(glyph.readUInt16BE(at + 2));
    at += (flags & WIDE ? 8 : 6) + (flags & SCALED ? 2 : flags & STRETCHED ? 4 : flags & TURNED ? 8 : 0);
    more = flags & MORE;
  }
  return { ids, bytes: glyph.subarray(10, at) };
}

/** Each point of an outline, as a step from the last. */
function pointsOf(data, count) {
  const [ON_CURVE, SHORT_X, SHORT_Y, REPEATED, SAME_X, SAME_Y] = [0x01, 0x02, 0x04, 0x08, 0x10, 0x20];
  const flags = [];
  let at = 0;
  while (flags.length < count) {
    const flag = data[at++];
    flags.push(...Array(flag & REPEATED ? data[at++] + 1 : 1).fill(flag));
  }
  const along = (short, same) =>
    flags.map((flag) => {
      if (flag & short) return flag & same ? data[at++] : -data[at++];
      if (flag & same) return 0;
      at += 2;
      return data.readInt16BE(at - 2);
    });
  const [xs, ys] = [along(SHORT_X, SAME_X), along(SHORT_Y, SAME_Y)];
  return flags.map((flag, point) => ({ onCurve: flag & ON_CURVE, x: xs[point], y: ys[point] }));
}

/** A flag and the fewest bytes that hold a step, by the format's table of "triplets". */
function packStep(across, up) {
  const [x, y] = [Math.abs(across), Math.abs(up)];
  const signs = Number(across >= 0) + 2 * Number(up >= 0);
  if (!x && y < 1280) return [2 * (y >> 8) + Number(up >= 0), y];
  if (!y && x < 1280) return [10 + 2 * (x >> 8) + Number(across >= 0), x];
  const [a, b] = [x - 1, y - 1];
  if (x <= 64 && y <= 64) return [20 + (a & 0x30) + 4 * (b >> 4) + signs, (a << 4) | (b & 15)];
  if (x <= 768 && y <= 768) return [84 + 12 * (a >> 8) + 4 * (b >> 8) + signs, a, b];
  return [124 + signs, x >> 8, x, y >> 8, y];
}
