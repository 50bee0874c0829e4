// The layouts that counters go through, a tap at a time.
import type { PlaceChart } from "../../api/types";

/** Between two neighbouring columns, counted from the left: ten for one leftwards, or one for ten. */
export interface Exchange {
  from: number;
  to: number;
}

export interface Layout {
  /** How many counters are in each column. */
  rows: PlaceChart["rows"];
  /** What led to this layout. */
  exchange?: Exchange;
  removed?: { at: number; count: number };
}

export const given = ({ from, to }: Exchange): number => (to < from ? 10 : 1);
export const got = ({ from, to }: Exchange): number => (to < from ? 1 : 10);

function after(counts: (number | null)[], exchange: Exchange): number[] {
  const change = (at: number) =>
    at === exchange.from ? -given(exchange) : at === exchange.to ? got(exchange) : 0;
  return counts.map((count, at) => (count ?? 0) + change(at));
}

/** The numbers apart, then together, and then after each exchange from the right. */
export function adding({ places, rows }: PlaceChart): Layout[] {
  let counts = places.map((_, at) => rows.reduce((sum, row) => sum + (row[at] ?? 0), 0));
  const layouts: Layout[] = [{ rows }, { rows: [counts] }];
  for (let from = places.length - 1; from > 0; from--) {
    while ((counts[from] ?? 0) >= 10) {
      const exchange = { from, to: from - 1 };
      counts = after(counts, exchange);
      layouts.push({ rows: [counts], exchange });
    }
  }
  return layouts;
}

/** The larger number, and then what is left as each column is taken away from the right. */
export function takingAway({ rows: [top = [], bottom = []] }: PlaceChart): Layout[] {
  let counts = top.map((count) => count ?? 0);
  const layouts: Layout[] = [{ rows: [counts] }];
  for (let at = counts.length - 1; at >= 0; at--) {
    const count = bottom[at] ?? 0;
    while ((counts[at] ?? 0) < count) {
      const from = counts.slice(0, at).map(Boolean).lastIndexOf(true);
      const exchange = { from, to: from + 1 };
      counts = after(counts, exchange);
      layouts.push({ rows: [counts], exchange });
    }
    counts = counts.map((held, column) => (column === at ? held - count : held));
    if (count) layouts.push({ rows: [counts], removed: { at, count } });
  }
  return layouts;
}

/** One counter broken into ten, on the ones' side of the marked column, and made whole again. */
export function breaking({ places, rows, highlight }: PlaceChart): Layout[] {
  const [digits = [], marked] = [rows[0], highlight ?? 0];
  const from = (places[marked] ?? 0) > 0 ? marked : marked - 1;
  if (!digits[from]) return [{ rows }];
  const exchange = { from, to: from + 1 };
  return [
    { rows },
    { rows: [after(digits, exchange)], exchange },
    { rows, exchange: { from: from + 1, to: from } },
  ];
}
