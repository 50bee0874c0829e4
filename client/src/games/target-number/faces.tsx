// Cards with dots to count, and tiles. A card's last letter says how it looks: see the server's cards.py.
import { Card } from "../../ui/Card";
import { classes } from "../../ui/classes";
import { range } from "../../ui/fields";

export const DOTS = "P";
export const TILE = "T";

const IN_A_ROW = 5;
const MOST_ON_A_DIE = 5;
const SMALL_TILE = 10;

type Point = [number, number];
const CORNERS: Point[] = [-1, 1].flatMap((x) => [-1, 1].map((y): Point => [x, y]));
const DIAGONAL = CORNERS.filter(([x, y]) => x !== y);

export const numberOn = (card: string): string => (card.startsWith("A") ? "1" : card.slice(0, -1));

export function NumberCard({ card }: { card: string }) {
  if (card.endsWith(DOTS)) return <DotCard number={Number(numberOn(card))} />;
  if (card.endsWith(TILE)) return <NumberTile number={numberOn(card)} />;
  return <Card card={card} worth="1" />;
}

/** `made` is for the result of a step. */
export function DotCard({ number, made }: { number: number; made?: boolean }) {
  return (
    <svg
      class={classes("card target-dots", { "target-dots-made": made })}
      viewBox="0 0 100 140"
      role="img"
      aria-label={String(number)}
    >
      <rect class="card-stock" x="1" y="1" width="98" height="138" rx="11" />
      <text x="50" y="54" font-size="58" text-anchor="middle">
        {number}
      </text>
      {number <= MOST_ON_A_DIE ? <DieDots count={number} /> : <DotRows count={number} />}
    </svg>
  );
}

/** As on a die, which children know at a glance. */
function DieDots({ count }: { count: number }) {
  const pairs = count >= 4 ? CORNERS : count >= 2 ? DIAGONAL : [];
  const points: Point[] = count % 2 ? [...pairs, [0, 0]] : pairs;
  return (
    <>
      {points.map(([x, y]) => (
        <circle key={`${x}.${y}`} cx={50 + 22 * x} cy={97 + 21 * y} r="11" />
      ))}
    </>
  );
}

/** In fives, as in a ten frame. */
function DotRows({ count }: { count: number }) {
  const rows = Math.ceil(count / IN_A_ROW);
  const pitch = rows > 2 ? 17.5 : 22;
  return (
    <>
      {range(0, count - 1).map((dot) => (
        <circle
          key={dot}
          cx={15 + 17.5 * (dot % IN_A_ROW)}
          cy={97 + pitch * (Math.floor(dot / IN_A_ROW) - (rows - 1) / 2)}
          r="7.4"
        />
      ))}
    </>
  );
}

function NumberTile({ number }: { number: string }) {
  return (
    <svg
      class={classes("card target-tile", { "target-tile-large": Number(number) > SMALL_TILE })}
      viewBox="0 0 100 110"
      role="img"
      aria-label={number}
    >
      <rect class="target-tile-edge" width="100" height="110" rx="11" />
      <rect class="target-tile-top" x="2" y="2" width="96" height="96" rx="9" />
      <text x="50" y="50" dy="0.36em" font-size={number.length > 2 ? 50 : 66} text-anchor="middle">
        {number}
      </text>
    </svg>
  );
}

/** A step to count out: two lots of dots to add, or one with some crossed out. */
export function Counters({ left, right, adding }: { left: number; right: number; adding: boolean }) {
  const count = adding ? left + right : left;
  const kept = adding ? left : left - right;
  return (
    <div class="target-counters" aria-hidden="true">
      {range(1, count).map((dot) => (
        <span key={dot} class={dot <= kept ? undefined : adding ? "target-added" : "target-taken"} />
      ))}
    </div>
  );
}
