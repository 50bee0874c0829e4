import english from "../../src/deckdice/locales/en.json";
import type { Message } from "./api/types";

export type Values = Record<string, string | number>;

const catalogue: Record<string, string> = english;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Left bare, an Arabic or Hebrew name would drag the digits and commas beside it into its own direction. */
const isolated = (text: string) =>
  RIGHT_TO_LEFT.test(text) && !text.includes("\u2068") ? `\u2068${text}\u2069` : text;

export const has = (code: string): boolean => code in catalogue;

/** The catalogue's wording for a code. With `count: 1`, its singular form `<code>.one` if it has one. */
export function t(code: string, values: Values = {}): string {
  const template = (values.count === 1 && catalogue[`${code}.one`]) || catalogue[code];
  if (template === undefined) {
    console.error(`No wording for ${code}`);
    return code;
  }
  return template.replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name])));
}

export const say = (message: Message): string =>
  has(message.code) ? t(message.code, message.values) : message.message;

/** The entries `<prefix>.1`, `<prefix>.2` and so on. */
export function series(prefix: string, values: Values = {}): string[] {
  const entries = [];
  for (let number = 1; has(`${prefix}.${number}`); number++) entries.push(t(`${prefix}.${number}`, values));
  return entries;
}

/** "Ava, Bo and Cy", or "Ava, Bo, Cy and 9 more". */
export function list(names: string[], most = 4): string {
  const shown =
    names.length > most
      ? [...names.slice(0, most - 1), t("list.more", { count: names.length - most + 1 })]
      : [...names];
  const last = shown.pop() ?? "";
  return shown.length ? t("list.and", { some: shown.map(isolated).join(", "), last }) : last;
}

export const FRACTION = /(?:\b(\d+) )?\b(\d+)\/(\d+)\b/g;

function fractionInWords(_: string, whole: string | undefined, top: string, bottom: string): string {
  const part = has(`fraction.${bottom}`)
    ? t(`fraction.${bottom}`, { count: Number(top) })
    : t("fraction.over", { top, bottom });
  return whole ? t("fraction.mixed", { whole, part }) : part;
}

/** For voices, which read 7 1/2 as a date and pass over most signs. */
export const spoken = (text: string): string =>
  text.replace(FRACTION, fractionInWords).replace(/[+−×÷=^]/g, (sign) => ` ${t(`sign.${sign}`)} `);
