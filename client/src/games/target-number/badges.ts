import type { Badge } from "../../table/game";
import { t } from "../../wording/text";

const BADGES = [
  ["own_way", "="],
  ["second_way", "2"],
  ["five_ways", "5"],
  ["four_signs", "×÷"],
  ["zero_or_one", "0 1"],
  ["below_zero", "−1"],
  ["through_fractions", "1/4"],
] as const;

export const badges = (): Badge[] =>
  BADGES.map(([id, symbol]) => ({
    id,
    symbol,
    name: t(`target.badge.${id}`),
    how: t(`target.badge.${id}.how`),
  }));
