import { useState } from "preact/hooks";
import type { FractionPiece } from "../api/types";
import { settings } from "../device/settings";
import { chime } from "../device/sounds";
import { Chips } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { t } from "../wording/text";
import { Whole } from "./Whole";

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** The fractions in a sum, as pieces to tap together. Unlike pieces are cut up until they match. */
export function FractionPieces({ pieces }: { pieces: FractionPiece[] }) {
  const { circles } = settings.useValue();
  const [joined, setJoined] = useState<FractionPiece[]>([]);
  const isJoined = (piece: FractionPiece) => joined.some(({ addend }) => addend === piece.addend);
  const parts = joined.reduce((common, { bottom }) => (common * bottom) / gcd(common, bottom), 1);
  const filled = joined.flatMap(({ addend, top, bottom }) =>
    Array<number>((top * parts) / bottom).fill(addend),
  );
  const wholes = Array.from({ length: Math.max(1, Math.ceil(filled.length / parts)) }, (_, index) =>
    filled.slice(index * parts, (index + 1) * parts),
  );

  function toggle(piece: FractionPiece) {
    chime("tap");
    setJoined(isJoined(piece) ? joined.filter(({ addend }) => addend !== piece.addend) : [...joined, piece]);
  }

  return (
    <div class="pieces">
      <p>{t("sum.pieces_how")}</p>
      <div class="row centred">
        {pieces.map((piece) => (
          <button
            key={piece.addend}
            type="button"
            class="button piece"
            aria-pressed={isJoined(piece)}
            onClick={() => toggle(piece)}
          >
            <Whole parts={piece.bottom} filled={isJoined(piece) ? [] : Array(piece.top).fill(piece.addend)} />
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
