import type { ComponentChild } from "preact";
import { FRACTION, spoken } from "../wording/maths";

/** Text in which 7 1/2 is set as a true stacked fraction, and read out as seven and one half. */
export function Maths({ text }: { text: string }) {
  const parts: ComponentChild[] = [];
  let from = 0;
  for (const match of text.matchAll(FRACTION)) {
    const [all, whole, top, bottom] = match;
    parts.push(
      text.slice(from, match.index),
      <span class="mixed" role="img" aria-label={spoken(all)}>
        {whole}
        <span class="fraction">
          <span>{top}</span>
          <span>{bottom}</span>
        </span>
      </span>,
    );
    from = match.index + all.length;
  }
  return (
    <span>
      {parts}
      {text.slice(from)}
    </span>
  );
}
