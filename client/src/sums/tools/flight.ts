const FLIGHT_MS = 800;

/**
 * Notes the counters that are about to be exchanged. The function that it gives back is for when the new
 * ones have been drawn: it flies the old to the new, so that ten are seen to become one, or one ten.
 */
export function liftCounters(area: HTMLElement): () => void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const find = (selector: string) => {
    const { left, top } = area.getBoundingClientRect();
    return Array.from(area.querySelectorAll<SVGElement>(selector), (counter) => {
      const box = counter.getBoundingClientRect();
      return { counter, x: box.left - left, y: box.top - top, width: box.width };
    });
  };
  const old = find("table .leaving").map((each) => ({ ...each, counter: each.counter.cloneNode(true) }));

  return () => {
    const fresh = find("table .fresh");
    for (let index = 0; index < Math.max(old.length, fresh.length); index++) {
      const [from, to] = [old[index % old.length], fresh[index % fresh.length]];
      if (!from || !to) return;
      const ghost = from.counter.cloneNode(true) as SVGElement;
      ghost.classList.add("flying");
      ghost.style.width = `${from.width}px`;
      area.append(ghost);
      const path = [from, to].map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
      ghost.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out" }).onfinish = () => ghost.remove();
    }
    for (const { counter } of fresh) {
      const appearing = [
        { opacity: 0 },
        { opacity: 0, offset: 0.75 },
        { opacity: 1, transform: "scale(1.4)", offset: 0.8 },
        { opacity: 1 },
      ];
      counter.animate(appearing, FLIGHT_MS / 0.8);
    }
  };
}
