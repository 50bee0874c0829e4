// The same Fluent files that the server reads. A module imports those that it needs, and they come with its part.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { ENGLISH, type Language, shown } from "./language";
import { written } from "./notation";

const bundles = new Map<string, FluentBundle>();

export function addWording({ code, direction }: Pick<Language, "code" | "direction">, entries: string): void {
  // English lends its plurals to a language that the browser does not know.
  const bundle =
    bundles.get(code) ??
    new FluentBundle([code, ENGLISH], { useIsolating: direction === "rtl", transform: written });
  bundles.set(code, bundle);
  bundle.addResource(new FluentResource(entries));
}

/** Fluent allows no dots in a name, so the entry for `room.not_found` is `room-not_found`. */
const entryOf = (code: string) => bundles.get(shown.language)?.getMessage(code.replaceAll(".", "-"));

export const has = (code: string): boolean => Boolean(entryOf(code)?.value);

/** Such as the case that a place's name takes after "in the". */
export const formsOf = (code: string): string[] => Object.keys(entryOf(code)?.attributes ?? {});

/** A gap in the catalogue is logged, and never stops a game. */
export function format(code: string, values: [string, string | number][], form?: string): string {
  const pattern = form ? entryOf(code)?.attributes[form] : entryOf(code)?.value;
  const errors: Error[] = [];
  const filled = values.map(([name, value]) => [
    name,
    // Written here, since some languages would get other digits than those on the cards.
    typeof value === "number"
      ? Object.assign(new FluentNumber(value), { toString: () => String(value) })
      : value,
  ]);
  const text =
    pattern && bundles.get(shown.language)?.formatPattern(pattern, Object.fromEntries(filled), errors);
  if (!pattern || errors.length)
    console.error(`The wording for ${code} is missing, or does not fit its values`);
  return text ?? code;
}
