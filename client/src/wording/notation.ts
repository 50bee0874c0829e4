// The server and the catalogues write 0.5 × 4 ÷ 2, and it is changed last. wording/notation.py does the same.
import { shown } from "./language";

// Whole runs are matched so as to pass over 192.168.0.1, since Safari 15 cannot look behind.
const DOTTED = /\d+(?:\.\d+)+/g;
const ONLY_MATHS = /^[\d\s.,+−×÷·:*=^!?/%()-]+$/;

const NUMBER = String.raw`\d+(?:[.,\u202f]\d+)*`;
const ISOLATED = String.raw`[\u2066\u2068][^\p{L}\u2066-\u2069]*\u2069`;
const TERM = String.raw`(?:${ISOLATED}|\(*−?${NUMBER}[%!)]*)`;
const WORKING = new RegExp(String.raw`${TERM}(?:(?: ?[+−×÷·=^/] ?| : | (?=\d+/))${TERM})*`, "gu");
const SAFE = new RegExp(String.raw`^(?:${ISOLATED}|${NUMBER}[!)]*|\(${NUMBER})$`, "u");
// Not after the number of a step, which opens its line.
const STOP_AFTER_NUMBER = /(.\d\u2069*)\.(?=[\s\u2069]|$)/g;

/** In the notation on show. Doing it twice changes nothing more. */
export function written(text: string): string {
  const { point, times, divide } = shown.notation;
  return text
    .replaceAll("×", times)
    .replaceAll("÷", divide)
    .replace(DOTTED, (run) => (run.split(".").length > 2 ? run : run.replace(".", point)));
}

export const isMaths = (text: string): boolean => ONLY_MATHS.test(text);

/** The same for a message's value, unless it is more than maths, and so is somebody's own words. */
export function writtenValue(text: string): string {
  if (!isMaths(text)) return text;
  const listed = shown.notation.point === "," && /\d\.\d/.test(text);
  return written(listed ? text.replaceAll(", ", "; ") : text);
}

/** Marks the working in right-to-left text, where 9 − 3 would otherwise show as 3 − 9, and "5." as .5. */
export function leftToRight(text: string): string {
  if (!shown.rightToLeft) return text;
  const marked = text.replace(WORKING, (run) => (SAFE.test(run) ? run : `\u2066${run}\u2069`));
  return marked.replace(STOP_AFTER_NUMBER, "$1\u00a0.");
}

export const withoutMarks = (text: string): string => text.replace(/[\u2066-\u2069]/g, "");

/** The digits of Arabic, Persian and Chinese keyboards, as those on the cards. */
export const plainDigits = (typed: string): string =>
  typed.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
