import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlaceChart, SumView } from "../../api/types";
import { chime } from "../../device/sounds";
import { Button } from "../../ui/Button";
import { t } from "../../wording/text";
import { counted, placeName } from "../places";
import { CounterChart } from "./CounterChart";
import { adding, breaking, type Exchange, given, got, type Layout, takingAway } from "./exchanges";
import { liftCounters } from "./flight";

interface Props {
  chart: PlaceChart;
  kind: SumView["question"]["kind"];
  /** Whether the sum has fractions too, which counters cannot show. */
  wholesOnly: boolean;
  taken: number;
  setTaken: (steps: number) => void;
}

/** Place-value counters, which the child puts together and exchanges. Counting them is left to the child. */
export function Counters({ chart, kind, wholesOnly, taken, setTaken }: Props) {
  const { places, rows, highlight } = chart;
  const layouts: Layout[] =
    kind === "order"
      ? [{ rows }]
      : kind === "digit"
        ? breaking(chart)
        : kind === "distance"
          ? takingAway(chart)
          : adding(chart);
  const { exchange, removed, rows: counts } = layouts[taken] ?? { rows };
  const next = layouts[taken + 1];
  const area = useRef<HTMLDivElement>(null);
  const land = useRef<(() => void) | null>(null);
  useLayoutEffect(() => {
    land.current?.();
    land.current = null;
  }, [taken]);

  const words = (each: Exchange) => ({
    these: counted(given(each), places[each.from] ?? 0),
    those: counted(got(each), places[each.to] ?? 0),
  });

  const these = ({ at, count }: NonNullable<Layout["removed"]>) => ({
    these: counted(count, places[at] ?? 0),
  });

  function action(): string {
    if (next?.exchange) return t("sum.counters.exchange", words(next.exchange));
    if (next?.removed) return t("sum.counters.take", these(next.removed));
    return t(next ? "sum.counters.join" : "sum.again");
  }

  function advice(): string {
    const column = placeName(places[highlight ?? 0] ?? 0);
    if (kind === "order") return t("sum.counters.order", { column });
    if (kind === "digit") return taken === 1 ? "" : t("sum.counters.digit");
    if (kind === "distance" && !taken) return t("sum.counters.bigger");
    if (kind === "distance" && next) return next.exchange ? t("sum.counters.too_few") : "";
    if (!taken) return t(wholesOnly ? "sum.counters.wholes" : "sum.counters.apart");
    if (next) return exchange ? "" : t("sum.counters.full");
    return t(wholesOnly ? "sum.counters.count_wholes" : "sum.counters.count");
  }

  function step() {
    chime("tap");
    // Were the box to shrink with its counters, the page would shift while they fly.
    if (area.current) area.current.style.minHeight = next?.exchange ? `${area.current.offsetHeight}px` : "";
    if (next?.exchange && area.current) land.current = liftCounters(area.current);
    setTaken(next ? taken + 1 : 0);
  }

  return (
    <div class="tool counters" ref={area}>
      <p role="status">
        {exchange && t("sum.counters.exchanged", words(exchange))}
        {removed && t("sum.counters.taken", these(removed))} {advice()}
      </p>
      {layouts.length > 1 && (
        <Button icon={next ? undefined : "undo"} onClick={step}>
          {action()}
        </Button>
      )}
      <CounterChart
        chart={{ ...chart, rows: counts }}
        withDigits={!taken}
        arrived={exchange}
        leaving={next?.exchange}
      />
    </div>
  );
}
