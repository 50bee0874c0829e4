import type { ComponentChild } from "preact";
import { shown } from "../wording/language";
import { FRACTION, grouped, spoken } from "../wording/maths";
import { isMaths, writtenValue } from "../wording/notation";

/** Text in the notation on show. Long numbers are grouped, and 7 1/2 is a stacked fraction, read out as 7 and one half. */
export function Maths({ text: given }: { text: string }) {
  // Left to itself, maths runs from left to right in every language.
  const alone = isMaths(given);
  const text = alone ? writtenValue(given) : given;
  const parts: ComponentChild[] = [];
  let from = 0;
  for (const match of text.matchAll(FRACTION)) {
    const [all, whole = "", top = "", bottom = ""] = match;
    parts.push(
      grouped(text.slice(from, match.index)),
      <span class="mixed" role="img" aria-label={spoken(all)}>
        {grouped(whole)}
        <span class="fraction">
          <span>{grouped(top)}</span>
          <span>{grouped(bottom)}</span>
        </span>
      </span>,
    );
    from = match.index + all.length;
  }
  return (
    <span dir={alone && shown.rightToLeft ? "ltr" : undefined}>
      {parts}
      {grouped(text.slice(from))}
    </span>
  );
}
