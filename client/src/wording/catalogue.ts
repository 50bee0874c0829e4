// The same Fluent files that the server reads. Each game adds its own.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import book from "@python/wording/en/book.ftl";
import corner from "@python/wording/en/corner.ftl";
import maths from "@python/wording/en/maths.ftl";
import pages from "@python/wording/en/pages.ftl";
import practice from "@python/wording/en/practice.ftl";
import refusals from "@python/wording/en/refusals.ftl";
import setup from "@python/wording/en/setup.ftl";
import summary from "@python/wording/en/summary.ftl";
import sums from "@python/wording/en/sums.ftl";
import table from "@python/wording/en/table.ftl";
import teacher from "@python/wording/en/teacher.ftl";
import wall from "@python/wording/en/wall.ftl";

const bundle = new FluentBundle("en", { useIsolating: false });

export function addWording(files: string[]): void {
  for (const file of files) bundle.addResource(new FluentResource(file));
}

addWording([book, corner, maths, pages, practice, refusals, setup, summary, sums, table, teacher, wall]);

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
