import type { NastyOptions } from "../../api/types";
import { placeName } from "../../sums/places";
import { t } from "../../wording/text";

/** A square's power of ten. */
export const placeOf = (square: number, { squares, decimals }: Pick<NastyOptions, "squares" | "decimals">) =>
  squares - decimals - 1 - square;

/** Built from text, because 7 × 0.01 in floating point is not 0.07. */
export function worth(digit: number, place: number): string {
  if (!digit) return "0";
  return place >= 0 ? digit + "0".repeat(place) : `0.${"0".repeat(-place - 1)}${digit}`;
}

export const digitValue = (digit: number, place: number): string =>
  t("nasty.digit_value", { digit, place: placeName(place), value: worth(digit, place) });
