import { format, formsOf, has } from "./catalogue";
import { shown } from "./language";
import { leftToRight, writtenValue } from "./notation";

export type Values = Record<string, string | number | Message>;

/** What the server has to say, as data. */
export interface Message {
  code: string;
  values: Values;
  /** In English, for a code that this page is too old to know. */
  message?: string;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Left bare, an Arabic or Hebrew name would drag the digits and commas beside it into its own direction.
 * A right-to-left language's catalogue isolates every value itself. */
const isolated = (text: string) =>
  !shown.rightToLeft && RIGHT_TO_LEFT.test(text) && !text.includes("\u2068") ? `\u2068${text}\u2069` : text;

/** A browser guesses a value's direction from its letters, but passes over those in values of its own. */
const directed = (text: string) =>
  shown.rightToLeft && text.startsWith("\u2068") && RIGHT_TO_LEFT.test(text) ? `\u2067${text}\u2069` : text;

function worded({ code, values }: Message, form?: string): string {
  const filled = Object.entries(values).flatMap(([name, value]): [string, string | number][] => {
    if (typeof value === "number") return [[name, value]];
    if (typeof value === "string")
      return [[name, directed(isolated(name === "name" ? value : writtenValue(value)))]];
    const forms = formsOf(value.code).map((each): [string, string] => [
      `${name}-${each}`,
      directed(worded(value, each)),
    ]);
    return [[name, directed(canWord(value) ? worded(value) : say(value))], ...forms];
  });
  return format(code, filled, form);
}

/** The catalogue's wording for a code. */
export const t = (code: string, values: Values = {}): string => leftToRight(worded({ code, values }));

const canWord = ({ code, values }: Message): boolean =>
  has(code) && Object.values(values).every((value) => typeof value !== "object" || canWord(value));

/** The server's own English stands in for wording that this page lacks, so that no child sees a code. */
export function say(said: Message): string {
  if (!said.message || canWord(said)) return t(said.code, said.values);
  console.error(`The wording for ${said.code} has not come with this screen`);
  return said.message;
}

/** The entries `<code>.1`, `<code>.2` and so on. */
export function series(code: string, values: Values = {}): string[] {
  const entries = [];
  for (let number = 1; has(`${code}.${number}`); number++) entries.push(t(`${code}.${number}`, values));
  return entries;
}

/** "Ava, Bo and Cy", or "Ava, Bo, Cy and 9 more". */
export function list(names: string[], most = 4): string {
  const listed =
    names.length > most
      ? [...names.slice(0, most - 1), t("list.more", { count: names.length - most + 1 })]
      : [...names];
  const last = listed.pop() ?? "";
  if (!listed.length) return last;
  const some = listed.map(isolated).reduce((some, next) => t("list.comma", { some, next }));
  return t("list.and", { some, last });
}

/** The language on show, as this device's country writes it, but with the digits that are on the cards. */
function locale(): string {
  const own = navigator.language.startsWith(shown.language) && /^[a-z]+(-[A-Z]{2})?/.exec(navigator.language);
  return `${own ? own[0] : shown.language}-u-nu-latn-ca-gregory`;
}

export const byName = <Named extends { name: string }>(people: Named[]): Named[] =>
  [...people].sort((a, b) => a.name.localeCompare(b.name, locale(), { numeric: true }));

/** "Fri 25 Dec, 10:52", as this device writes dates. */
export const when = (time: number, seconds = false): string =>
  new Date(time).toLocaleString(locale(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    second: seconds ? "2-digit" : undefined,
  });

/** "25 Dec 2026", or with `monthOnly` "Dec 2026", from a date as the server writes it. */
export const dated = (day: string, monthOnly = false): string =>
  new Date(`${day}T12:00`).toLocaleDateString(locale(), {
    day: monthOnly ? undefined : "numeric",
    month: "short",
    year: "numeric",
  });
