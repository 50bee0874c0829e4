const ARC_STEPS = 12;
const ARC_PX = 50;

const spot = (name: string) => document.querySelector<HTMLElement>(`[data-spot="${name}"]`);

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The thing at one `data-spot`, and how far from it another is. */
function journey(at: string, from: string) {
  const [mover, origin] = [spot(at), spot(from)];
  if (!mover || !origin || prefersStillness()) return null;
  const [here, there] = [mover.getBoundingClientRect(), origin.getBoundingClientRect()];
  const x = there.left + there.width / 2 - (here.left + here.width / 2);
  const y = there.top + there.height / 2 - (here.top + here.height / 2);
  return { mover, x, y };
}

/** Throws the thing now at one `data-spot` across from another, in an arc, and jolts what it lands on. */
export function fly(at: string, from: string, onto: string, ms = 800): void {
  const trip = journey(at, from);
  if (!trip) return;
  const { mover, x, y } = trip;
  const path = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const left = 1 - step / ARC_STEPS;
    const height = 4 * left * (1 - left);
    const place = `translate(${x * left}px, ${y * left - ARC_PX * height}px)`;
    return { transform: `${place} scale(${1 + height + left / 2}) rotate(${-25 * height}deg)`, zIndex: 16 };
  });
  mover.animate(path, { duration: ms, easing: "ease-in-out" });
  const jolt = [{ translate: "0 0" }, { translate: "0 0.3rem" }, { translate: "0 0" }];
  spot(onto)?.animate(jolt, { delay: ms, duration: 200 });
}

/** Slides the thing now at one `data-spot` in from another, to show where it came from. */
export function arrive(at: string, from: string, ms = 550): void {
  const trip = journey(at, from);
  if (!trip) return;
  const { mover, x, y } = trip;
  mover.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(1.15)`, zIndex: 5 },
      { transform: "none", zIndex: 5 },
    ],
    { duration: ms, easing: "cubic-bezier(.3, .1, .2, 1)" },
  );
}
