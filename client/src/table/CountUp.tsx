import { useLayoutEffect, useRef } from "preact/hooks";
import { Maths } from "../ui/Maths";
import { prefersStillness } from "../ui/motion";
import { grouped } from "../wording/maths";

const COUNT_MS = 900;

/** Only for the numbers that flash by. A fraction is left off until the end. */
const roughly = (total: string) => Number(total.replace(/ ?\d+\/\d+$/, ""));

interface Props {
  from: string;
  to: string;
  /** Milliseconds for which `from` stays. */
  after: number;
}

/** A total that counts up. The text is the final one throughout, and the count is only painted over it. */
export function CountUp({ from, to, after }: Props) {
  const cover = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const painted = cover.current?.dataset;
    if (!painted || from === to || prefersStillness()) return;
    const [start, end] = [roughly(from), roughly(to)];
    const decimals = to.split(".")[1]?.length ?? 0;
    const began = performance.now() + after;
    let frame = 0;
    const tick = () => {
      const done = Math.max(0, (performance.now() - began) / COUNT_MS);
      if (done >= 1) return finish();
      painted.count = grouped((end - (end - start) * (1 - done) ** 2).toFixed(decimals));
      frame = requestAnimationFrame(tick);
    };
    const finish = () => {
      cancelAnimationFrame(frame);
      delete painted.count;
    };
    tick();
    return finish;
  }, [from, to, after]);
  return (
    <span class="count-up">
      <span ref={cover} aria-hidden="true" />
      <Maths text={to} />
    </span>
  );
}
