// The names of place-value columns, which are known by their powers of ten.
import { t } from "../wording/text";

type Place = -3 | -2 | -1 | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;

export const placeName = (place: number): string => t(`sums.place.${place as Place}`);

/** Short enough to head a narrow column: H, T, O. */
export const heading = (place: number): string => t(`sum.heading.${place as Place}`);

/** "10 ones", "1 tenth". */
export const counted = (count: number, place: number): string =>
  t("sums.counted", { count, unit: t(`sums.unit.${place as Place}`, { count }) });
