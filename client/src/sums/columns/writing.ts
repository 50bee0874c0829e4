import { shown } from "../../wording/language";
import { plainDigits } from "../../wording/notation";
// Writing an answer a digit to a box. Boxes are counted from the left.

export interface Writing {
  digits: string[];
  /** The child's own notes, which are never sent: what is carried into a column, or exchanged out of it. */
  carries: number[];
  /** The highlighted box. */
  at: number;
  /** The way that the highlight moves after a digit. */
  step: 1 | -1;
  /** The keys since the highlight was last moved by hand. They show an answer that was typed from the left. */
  keyed: string;
}

const MOST_KEYS = 20;

const changed = <T>(items: T[], at: number, item: T) =>
  items.map((each, index) => (index === at ? item : each));
const within = ({ digits }: Writing, at: number) => Math.max(0, Math.min(digits.length - 1, at));
const withKey = ({ keyed }: Writing, key: string) => (keyed + key).slice(-MOST_KEYS);

export const blank = (boxes: number): Writing => ({
  digits: Array(boxes).fill(""),
  carries: Array(boxes).fill(0),
  at: boxes - 1,
  step: -1,
  keyed: "",
});

/** A child who picks a box with nothing to its right is writing from the left. */
export function moveTo(writing: Writing, box: number): Writing {
  const at = within(writing, box);
  const rest = writing.digits.slice(at + 1);
  return { ...writing, at, step: rest.length && !rest.join("") ? 1 : -1, keyed: "" };
}

export const write = (writing: Writing, digit: string): Writing => ({
  ...writing,
  digits: changed(writing.digits, writing.at, digit),
  at: within(writing, writing.at + writing.step),
  keyed: withKey(writing, digit),
});

/** The point is printed already, so typing it fills no box. */
export const notePoint = (writing: Writing): Writing => ({ ...writing, keyed: withKey(writing, ".") });

/** Empties the highlighted box or, if that is empty, the one before it. */
export function rubOut(writing: Writing): Writing {
  const { digits, keyed } = writing;
  const at = digits[writing.at] ? writing.at : within(writing, writing.at - writing.step);
  const left = changed(digits, at, "");
  return { ...writing, digits: left, at, keyed: left.join("") ? keyed.replace(/\d\.?$/, "") : "" };
}

/** Counts a carry up to `most`, and then away. Nothing is carried into the last column, so it goes next door. */
export function carry(writing: Writing, box: number, most: number): Writing {
  const at = Math.min(box, writing.carries.length - 2);
  return { ...writing, carries: changed(writing.carries, at, ((writing.carries[at] ?? 0) + 1) % (most + 1)) };
}

/** Notes that a column of a subtraction gets ten from its left, or takes the note away. */
export function exchange(writing: Writing, box: number, top: (number | null)[]): Writing {
  if (box < 1) return writing;
  const carries = changed(writing.carries, box - 1, writing.carries[box - 1] ? 0 : 1);
  // A column with none to give has to get some first.
  for (let at = top.length - 1; at > 0; at--) if (carries[at] && !top[at]) carries[at - 1] = 1;
  return carries[0] && !top[0] ? writing : { ...writing, carries };
}

/** What a top digit has become, if it has been in an exchange. */
export function exchanged({ carries }: Writing, at: number, digit: number | null | undefined): number | null {
  const [gave, got] = [carries[at] ?? 0, carries[at - 1] ?? 0];
  return gave || got ? (digit ?? 0) - gave + 10 * got : null;
}

/** A whole answer, each digit under its own place. */
export function digitsOf(text: string, places: number[]): string[] {
  const [whole = "", part = ""] = plainDigits(text)
    .replace(shown.notation.point, ".")
    .replace("٫", ".")
    .replace(/[^\d._]/g, "")
    .split(".");
  const digitAt = (place: number) => (place < 0 ? part[-place - 1] : whole[whole.length - 1 - place]);
  return places.map((place) => digitAt(place)?.replace("_", "") ?? "");
}

/** The boxes as one number, with _ for any that it needs and has not got. */
export function textOf({ digits }: Writing, places: number[]): string {
  const text = digits.map((digit, at) => (places[at] === -1 ? "." : "") + (digit || "_")).join("");
  return text.replace(/^_+/, "").replace(/\._*$|(\..*\d)_+$/, "$1");
}
