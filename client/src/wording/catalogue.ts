// The same Fluent files that the server reads. A module imports those that it needs, and they come with its part.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

export const LANGUAGE = "en";

const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });

export function addWording(entries: string): void {
  bundle.addResource(new FluentResource(entries));
}

/** Fluent allows no dots in a name, so the entry for `room.not_found` is `room-not_found`. */
const patternOf = (code: string) => bundle.getMessage(code.replaceAll(".", "-"))?.value;

export const has = (code: string): boolean => Boolean(patternOf(code));

/** A gap in the catalogue is logged, and never stops a game. */
export function format(code: string, values: [string, string | number][]): string {
  const pattern = patternOf(code);
  const errors: Error[] = [];
  const filled = values.map(([name, value]) => [
    name,
    typeof value === "number" ? new FluentNumber(value, { useGrouping: false }) : value,
  ]);
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(filled), errors) : code;
  if (!pattern || errors.length)
    console.error(`The wording for ${code} is missing, or does not fit its values`);
  return text;
}
