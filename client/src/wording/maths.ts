// Maths as the server writes it, for the eye and for the ear.
import { shown } from "./language";
import { withoutMarks, written } from "./notation";
import { t } from "./text";

export const FRACTION = /(?:\b(\d+) )?\b(\d+)\/(\d+)\b/g;
// Decimals are matched only to be passed over, since Safari 15 cannot look behind.
const LONG_NUMBER = /[.,]\d+|\b\d{5,}\b/g;

const NAMED_DENOMINATORS = ["2", "3", "4", "5", "6", "8", "10", "12"] as const;
const SIGN_NAMES = {
  "+": "plus",
  "−": "minus",
  "×": "times",
  "÷": "divide",
  "=": "equals",
  "^": "power",
  "!": "factorial",
  "(": "open",
  ")": "close",
} as const;

export type Sign = keyof typeof SIGN_NAMES;

export const signName = (sign: Sign): string => t(`sign.${SIGN_NAMES[sign]}`);

function fractionInWords(_: string, whole: string | undefined, top: string, bottom: string): string {
  const named = NAMED_DENOMINATORS.find((denominator) => denominator === bottom);
  const part = named ? t(`fraction.${named}`, { count: Number(top) }) : t("fraction.over", { top, bottom });
  return whole ? t("fraction.mixed", { whole, part }) : part;
}

/** 12345.678 as 12,345.678, or as the notation has it. Four digits are easily read, and are left as they are. */
export const grouped = (text: string): string =>
  written(text).replace(LONG_NUMBER, (digits) =>
    /^\D/.test(digits) ? digits : digits.replace(/\B(?=(\d{3})+$)/g, shown.notation.thousands),
  );

/** For voices, which read 7 1/2 as a date, 12345 a digit at a time, and pass over most signs. */
export function spoken(text: string): string {
  const { times, divide } = shown.notation;
  // A colon or a dot is a sign only when it stands alone.
  const signs = { [times]: "×", [divide]: "÷" };
  return withoutMarks(grouped(withoutMarks(text).replace(FRACTION, fractionInWords)))
    .replace(/(^| )([·:])(?=[ ,.]|$)/g, (all, space, sign) => (signs[sign] ? space + signs[sign] : all))
    .replace(/[+−×÷=^]/g, (sign) => ` ${signName(sign as Sign)} `);
}
