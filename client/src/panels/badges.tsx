import "@python/wording/en/corner.ftl";
import { fetchedGames } from "../games/registry";
import type { Badge } from "../table/game";
import { classes } from "../ui/classes";
import { Maths } from "../ui/Maths";
import { t } from "../wording/text";
import "./badges.css";

const FOR_SUMS = [
  ["put_right", "✓"],
  ["carrying", "+10"],
  ["thousands", "1000"],
  ["decimals", "0.1"],
  ["two_fractions", "2/2"],
  ["three_fractions", "3/3"],
  ["unlike_fractions", "7/12"],
] as const;

export const allBadges = (): Badge[] => [
  ...FOR_SUMS.map(([id, symbol]) => ({ id, symbol, name: t(`badge.${id}`), how: t(`badge.${id}.how`) })),
  ...fetchedGames().flatMap((game) => game.badges?.() ?? []),
];

export function Medal({ badge: { symbol, name, how }, earned = true }: { badge: Badge; earned?: boolean }) {
  return (
    <li class={classes("medal", { earned })}>
      <span class="medal-face" aria-hidden="true">
        <Maths text={symbol} />
      </span>
      <p>
        <b>{name}</b>
        <small>{earned ? how : t("badge.to_get", { how })}</small>
      </p>
    </li>
  );
}
