// The names of place-value columns, which are known by their powers of ten.
import { type Message, t } from "../wording/text";

type Place = -3 | -2 | -1 | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;

/** A message and not yet words, since a sentence may need it in another case. */
export const placeName = (place: number): Message => ({ code: `sums.place.${place as Place}`, values: {} });

/** Short enough to head a narrow column: H, T, O. */
export const heading = (place: number): string => t(`sum.heading.${place as Place}`);

/** "10 ones", "1 tenth". */
export const counted = (count: number, place: number): Message => ({
  code: "sums.counted",
  values: { count, unit: { code: `sums.unit.${place as Place}`, values: { count } } },
});
