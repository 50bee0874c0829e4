import { useState } from "preact/hooks";
import { settings } from "../device/settings";
import { chime } from "../device/sounds";
import { t } from "../text";
import { Chips } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { Whole } from "./Whole";

interface Piece {
  colour: number;
  top: number;
  bottom: number;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

function piecesOf(addends: string[]): Piece[] {
  return addends.flatMap((addend, colour) => {
    const [, top, bottom] = /(\d+)\/(\d+)/.exec(addend) ?? [];
    return top ? [{ colour, top: Number(top), bottom: Number(bottom) }] : [];
  });
}

/** The fractions in a sum, as pieces to tap together. Unlike pieces are cut up until they match. */
export function FractionPieces({ addends }: { addends: string[] }) {
  const { circles } = settings.useValue();
  const [joined, setJoined] = useState<Piece[]>([]);
  const isJoined = (piece: Piece) => joined.some(({ colour }) => colour === piece.colour);
  const parts = joined.reduce((common, { bottom }) => (common * bottom) / gcd(common, bottom), 1);
  const filled = joined.flatMap(({ colour, top, bottom }) =>
    Array<number>((top * parts) / bottom).fill(colour),
  );
  const wholes = Array.from({ length: Math.max(1, Math.ceil(filled.length / parts)) }, (_, index) =>
    filled.slice(index * parts, (index + 1) * parts),
  );

  function toggle(piece: Piece) {
    chime("tap");
    setJoined(isJoined(piece) ? joined.filter(({ colour }) => colour !== piece.colour) : [...joined, piece]);
  }

  return (
    <div class="pieces">
      <p>{t("sum.pieces_how")}</p>
      <div class="row centred">
        {piecesOf(addends).map((piece) => (
          <button
            key={piece.colour}
            type="button"
            class="button piece"
            aria-pressed={isJoined(piece)}
            onClick={() => toggle(piece)}
          >
            <Whole parts={piece.bottom} filled={isJoined(piece) ? [] : Array(piece.top).fill(piece.colour)} />
            <Maths text={`${piece.top}/${piece.bottom}`} />
          </button>
        ))}
      </div>
      <div class="row centred joined" role="status">
        {wholes.map((colours, index) => (
          <div key={index} class={colours.length === parts ? "complete" : ""}>
            <Whole parts={parts} filled={colours} />
            <Maths
              text={
                colours.length === parts
                  ? t("sum.one_whole")
                  : colours.length
                    ? `${colours.length}/${parts}`
                    : ""
              }
            />
          </div>
        ))}
      </div>
      <Chips
        label={t("sum.shape")}
        value={circles}
        choices={[
          [false, t("sum.bars")],
          [true, t("sum.circles")],
        ]}
        onChange={(value) => settings.set({ circles: value })}
      />
    </div>
  );
}
