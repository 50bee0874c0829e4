import type { ComponentChild } from "preact";
import { shown } from "../wording/language";
import { FRACTION, grouped, spoken } from "../wording/maths";
import { isMaths, writtenValue } from "../wording/notation";

/** An isolated piece of working, with any isolated values that are in it. */
const WORKING =
  /([\u2066\u2068](?:[^\p{L}\u2066-\u2069]|[\u2066\u2068][^\p{L}\u2066-\u2069]*\u2069)*\u2069)/u;
const PUNCTUATION = /^\u2069*[\u00a0\u202f]?[.,;?!。，；？！،؛؟](?!\d)/;

/** Text in the notation on show. Long numbers are grouped, and 7 1/2 is a stacked fraction, read out as 7 and one half. */
export function Maths({ text }: { text: string }) {
  // Left to itself, maths runs from left to right in every language.
  if (isMaths(text))
    return <span class={shown.rightToLeft ? "unbroken" : undefined}>{stacked(writtenValue(text))}</span>;
  return (
    <span>
      {text.split(WORKING).map((piece, at) =>
        at % 2 && piece.includes(" ") ? (
          <span key={at} class="unbroken">
            {stacked(piece)}
          </span>
        ) : (
          stacked(piece)
        ),
      )}
    </span>
  );
}

function stacked(text: string): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let from = 0;
  for (const match of text.matchAll(FRACTION)) {
    const [all, whole = "", top = "", bottom = ""] = match;
    const fraction = (
      <span class="mixed" role="img" aria-label={spoken(all)}>
        {grouped(whole)}
        <span class="fraction">
          <span>{grouped(top)}</span>
          <span>{grouped(bottom)}</span>
        </span>
      </span>
    );
    const end = match.index + all.length;
    // A line may break after a fraction, which would leave its full stop alone on the next.
    const stop = PUNCTUATION.exec(text.slice(end))?.[0] ?? "";
    parts.push(
      grouped(text.slice(from, match.index)),
      stop ? <span class="one-line">{[fraction, stop]}</span> : fraction,
    );
    from = end + stop.length;
  }
  return [...parts, grouped(text.slice(from))];
}
