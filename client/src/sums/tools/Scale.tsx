import type { ScaleLine } from "../../api/types";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { spoken } from "../../wording/maths";
import { t } from "../../wording/text";

/** As a share of the line. Dots closer than this are piled up, so that none hides another. */
const DOT_WIDTH = 0.06;
/** How many characters fit along the line in one row. */
const ROW_LENGTH = 30;

/** The numbers to be ordered, as dots on a marked line. The child works out which is which. */
export function Scale({ ticks, dots }: ScaleLine) {
  const steps = ticks.length - 1;
  const along = (step: number) => `${(100 * step) / steps}%`;
  const crowded = ticks.join("").length > ROW_LENGTH;
  const heights: number[] = [];
  for (const dot of dots) {
    const near = heights.filter((_, other) => (dot - (dots[other] ?? 0)) / steps < DOT_WIDTH);
    heights.push(dots.findIndex((_, height) => !near.includes(height)));
  }
  const described = [
    t("sum.line.scale", { first: ticks[0] ?? "", last: ticks[steps] ?? "" }),
    ...dots.map((dot) =>
      t(dot % 1 ? "sum.line.dot_between" : "sum.line.dot_on", {
        tick: ticks[Math.floor(dot)] ?? "",
        next: ticks[Math.ceil(dot)] ?? "",
      }),
    ),
  ];
  return (
    <div class="tool">
      <p>{t("sum.line.dots")}</p>
      <div class="number-line scale" role="img" aria-label={spoken(described.join(" "))}>
        {ticks.map((tick, at) => (
          <span
            key={tick}
            class={classes("tick", { lowered: crowded && at % 2 })}
            style={{ left: along(at) }}
          >
            <Maths text={tick} />
          </span>
        ))}
        {dots.map((dot, at) => (
          <span key={dot} class="dot" style={{ left: along(dot), "--height": heights[at] }} />
        ))}
      </div>
    </div>
  );
}
