import type { PlaceChart } from "../../api/types";
import { classes } from "../../ui/classes";
import { range } from "../../ui/fields";
import { written } from "../../wording/notation";
import { say, t } from "../../wording/text";
import { counted, heading, placeName } from "../places";
import { type Exchange, given, got } from "./exchanges";

interface Props {
  chart: PlaceChart;
  /** Only the question's own digits are ever written. */
  withDigits: boolean;
  /** The exchange that has just been made, and the one that comes next. */
  arrived: Exchange | undefined;
  leaving: Exchange | undefined;
}

const COLOURS = 6;

/** What a counter says: its worth, where that fits. */
const faceOf = (place: number) =>
  place > 3 ? heading(place) : written((10 ** place).toFixed(Math.max(0, -place)));

export function CounterChart({ chart: { places, rows, highlight }, withDigits, arrived, leaving }: Props) {
  const column = (at: number) => classes("", { marked: at === highlight, "after-point": places[at] === -1 });

  /** In frames of ten, so that a ten is seen without counting. */
  function frames(count: number, at: number) {
    const place = places[at] ?? 0;
    const face = faceOf(place);
    const firstFresh = arrived?.to === at ? count - got(arrived) : count;
    // A full frame is what goes leftwards. A counter that is broken up is the last.
    const leaves = (index: number) =>
      leaving?.from === at && (given(leaving) === 10 ? index < 10 : index === count - 1);
    return range(0, Math.ceil(count / 10) - 1).map((frame) => (
      <span key={frame} class={classes("ten-frame", { full: count >= 10 * frame + 10 })}>
        {range(10 * frame, Math.min(count, 10 * frame + 10) - 1).map((index) => (
          <svg
            key={index}
            class={classes(`counter colour-${(place + COLOURS) % COLOURS}`, {
              fresh: index >= firstFresh,
              leaving: leaves(index),
            })}
            viewBox="0 0 40 40"
            aria-hidden="true"
          >
            <circle cx="20" cy="20" r="18" />
            <text x="20" y="20" dy="0.35em" font-size={Math.min(21, 52 / face.length)}>
              {face}
            </text>
          </svg>
        ))}
      </span>
    ));
  }

  return (
    <table
      class={classes("counter-chart", {
        narrow: places.length > 4,
        "few-places": places.length < 3,
        stacked: rows.length > 1,
        plain: rows.length > 2 && places.length > 3,
      })}
      aria-label={t("sum.chart")}
    >
      <thead>
        <tr>
          {places.map((place, at) => (
            <th key={place} scope="col" class={column(at)}>
              <span class="in-full">{say(placeName(place))}</span>
              <span class="in-short" aria-hidden="true">
                {heading(place)}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((counts, row) => (
          <tr key={row}>
            {counts.map((count, at) => (
              <td key={at} class={column(at)}>
                {withDigits && <b aria-hidden="true">{count}</b>}
                <span class="frames" role="img" aria-label={say(counted(count ?? 0, places[at] ?? 0))}>
                  {frames(count ?? 0, at)}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
