import type { CardFace } from "../api/types";
import { spoken } from "../wording/maths";
import { written } from "../wording/notation";
import { t } from "../wording/text";

const SUITS: Record<string, string> = {
  S: "M10 0C14 6 20 8 20 12.5a4.6 4.6 0 0 1-8.6 2.2L13 20H7l1.6-5.3A4.6 4.6 0 0 1 0 12.5C0 8 6 6 10 0z",
  H: "M10 20C6 14 0 11 0 6a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 5-6 8-10 14z",
  D: "M10 0l8 10-8 10-8-10z",
  C: "M10 0a4.6 4.6 0 0 1 3.5 7.6 4.7 4.7 0 1 1-2.2 7L13 20H7l1.7-5.4a4.7 4.7 0 1 1-2.2-7A4.6 4.6 0 0 1 10 0z",
  joker: "M10 0l2.9 6.7 7.1.7-5.4 4.9 1.6 7.2-6.2-3.8-6.2 3.8 1.6-7.2L0 7.4l7.1-.7z",
};

type Letter = "A" | "J" | "Q" | "K";

const rankOf = (card: string) => (card === "joker" ? card : card.slice(0, -1));

/** What a card is called. Suits never matter, so they go unsaid. */
export function cardName(card: string | null, worth?: string, face?: CardFace | null): string {
  if (!card) return t("card.face_down");
  const rank = rankOf(card);
  if (Number(rank)) return rank;
  const name = t(`card.${rank as Letter | "joker"}`);
  if (face?.form === "picture") {
    const [shaded = "", parts = ""] = face.text.split("/");
    return t("card.shaded", { name, shaded, parts });
  }
  const shown = face?.text ?? worth;
  return shown ? t("card.worth", { name, worth: spoken(shown) }) : name;
}

interface Props {
  /** Null for a card face down. */
  card: string | null;
  /** Shown large on a card whose rank is not a number. */
  worth?: string | undefined;
  /** Shown in place of the worth. */
  face?: CardFace | null | undefined;
  /** Set where something around the card already says what it is. */
  silent?: boolean;
}

export function Card({ card, worth, face, silent }: Props) {
  return (
    <svg
      class="card"
      viewBox="0 0 100 140"
      role="img"
      aria-label={cardName(card, worth, face)}
      aria-hidden={silent}
    >
      <rect class="card-stock" x="1" y="1" width="98" height="138" rx="11" />
      {card ? <Face card={card} worth={face?.text ?? worth} drawn={face?.form === "picture"} /> : <Back />}
    </svg>
  );
}

function Back() {
  return (
    <g class="card-back">
      <rect x="7" y="7" width="86" height="126" rx="6" />
      <path
        class="line"
        d="M50 20l30 50-30 50-30-50zM16 16h12M16 16v12M84 16H72M84 16v12M16 124h12M16 124v-12M84 124H72M84 124v-12"
      />
      <path class="gem" d="M50 48l13 22-13 22-13-22z" />
    </g>
  );
}

const onRim = (turn: number) =>
  `${50 + 34 * Math.sin(2 * Math.PI * turn)} ${74 - 34 * Math.cos(2 * Math.PI * turn)}`;

const Circle = ({ shaded, parts }: { shaded: number; parts: number }) => (
  <>
    {Array.from({ length: parts }, (_, part) => (
      <path
        key={part}
        class={part < shaded ? "card-part shaded" : "card-part"}
        d={`M50 74L${onRim(part / parts)}A34 34 0 0 1 ${onRim((part + 1) / parts)}z`}
      />
    ))}
  </>
);

function Face({ card, worth, drawn }: { card: string; worth: string | undefined; drawn: boolean }) {
  const rank = rankOf(card);
  const suit = card === "joker" ? card : card.slice(-1);
  const letter =
    card === "joker" ? t("card.joker_face") : Number(rank) ? rank : t(`card.letter.${rank as Letter}`);
  const valued = worth && !Number(rank);
  const [top = "", bottom] = (valued ? written(worth) : letter).split("/");
  // Longer writing, such as Joker or 0.25, is smaller.
  const word = card === "joker" && !valued;
  const [size, baseline] =
    word || top.length > 4 ? [Math.min(28, 140 / top.length), 80] : top.length > 2 ? [41, 88] : [70, 96];
  return (
    <g class={`suit-${suit}`} text-anchor="middle">
      {valued ? (
        <text x="10" y="30" font-size={card === "joker" ? 20 : 30} text-anchor="start">
          {letter}
        </text>
      ) : (
        <path d={SUITS[suit]} transform="translate(9 9)" />
      )}
      <path d={SUITS[suit]} transform="translate(71 111)" />
      {drawn ? (
        <Circle shaded={Number(top)} parts={Number(bottom)} />
      ) : bottom ? (
        <g font-size="48">
          <text x="52" y="66">
            {top}
          </text>
          <rect x="34" y="72" width="36" height="5" rx="2" />
          <text x="52" y="117">
            {bottom}
          </text>
        </g>
      ) : (
        <text x="50" y={baseline} font-size={size}>
          {top}
        </text>
      )}
    </g>
  );
}
