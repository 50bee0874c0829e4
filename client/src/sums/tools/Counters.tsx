import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlaceChart, SumView } from "../../api/types";
import { chime } from "../../device/sounds";
import { Button } from "../../ui/Button";
import { t } from "../../wording/text";
import { counted, placeName } from "../places";
import { CounterChart } from "./CounterChart";
import { adding, breaking, type Exchange, given, got } from "./exchanges";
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
  const layouts = kind === "order" ? [{ rows }] : kind === "digit" ? breaking(chart) : adding(chart);
  const { exchange, rows: counts } = layouts[taken] ?? { rows };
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

  function advice(): string {
    const column = placeName(places[highlight ?? 0] ?? 0);
    if (kind === "order") return t("sum.counters.order", { column });
    if (kind === "digit") return taken === 1 ? "" : t("sum.counters.digit");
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
        {exchange && t("sum.counters.exchanged", words(exchange))} {advice()}
      </p>
      {layouts.length > 1 && (
        <Button icon={next ? undefined : "undo"} onClick={step}>
          {next?.exchange
            ? t("sum.counters.exchange", words(next.exchange))
            : t(next ? "sum.counters.join" : "sum.again")}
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
