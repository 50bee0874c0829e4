import type { FractionPiece } from "../../api/types";
import { settings } from "../../device/settings";
import { chime } from "../../device/sounds";
import { Chips } from "../../ui/fields";
import { Maths } from "../../ui/Maths";
import { spoken } from "../../wording/maths";
import { t } from "../../wording/text";
import { Whole } from "./Whole";

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

interface Props {
  pieces: FractionPiece[];
  /** The addends whose pieces have been put together, in the order that they were tapped. */
  tapped: number[];
  setTapped: (addends: number[]) => void;
}

/**
 * The fractions in a sum, as pieces to tap together. Unlike pieces are cut up until they match.
 * What they make is never written or said: counting it is the child's part.
 */
export function FractionPieces({ pieces, tapped, setTapped }: Props) {
  const { circles } = settings.useValue();
  const joined = tapped.flatMap((each) => pieces.filter(({ addend }) => addend === each));
  const isJoined = (piece: FractionPiece) => tapped.includes(piece.addend);
  const parts = joined.reduce((common, { bottom }) => (common * bottom) / gcd(common, bottom), 1);
  const filled = joined.flatMap(({ addend, top, bottom }) =>
    Array<number>((top * parts) / bottom).fill(addend),
  );
  const wholes = Array.from({ length: Math.max(1, Math.ceil(filled.length / parts)) }, (_, index) =>
    filled.slice(index * parts, (index + 1) * parts),
  );

  function toggle(piece: FractionPiece) {
    chime("tap");
    setTapped(
      isJoined(piece) ? tapped.filter((addend) => addend !== piece.addend) : [...tapped, piece.addend],
    );
  }

  return (
    <div class="tool pieces">
      <p role="status">{t(joined.length < pieces.length ? "sum.pieces_how" : "sum.pieces_count")}</p>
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
      <div class="row centred joined">
        {wholes.map((colours, index) => (
          <div key={index} class={colours.length === parts ? "complete" : ""}>
            <Whole parts={parts} filled={colours} />
          </div>
        ))}
      </div>
      <p class="unseen" role="status">
        {joined.length > 0 &&
          spoken(
            t("sum.pieces_filled", {
              parts,
              terms: joined.map(({ top, bottom }) => (top * parts) / bottom).join(" + "),
            }),
          )}
      </p>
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
