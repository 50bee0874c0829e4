const spot = (name: string) => document.querySelector<HTMLElement>(`[data-spot="${name}"]`);

/** Slides the thing now at one `data-spot` in from another, to show where it came from. */
export function arrive(at: string, from: string, ms = 550): void {
  const [mover, origin] = [spot(at), spot(from)];
  if (!mover || !origin || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [here, there] = [mover.getBoundingClientRect(), origin.getBoundingClientRect()];
  const x = there.left + there.width / 2 - (here.left + here.width / 2);
  const y = there.top + there.height / 2 - (here.top + here.height / 2);
  mover.animate(
    [
      { transform: `translate(${x}px, ${y}px) scale(1.15)`, zIndex: 5 },
      { transform: "none", zIndex: 5 },
    ],
    { duration: ms, easing: "cubic-bezier(.3, .1, .2, 1)" },
  );
}
