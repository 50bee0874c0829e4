import { useLayoutEffect, useRef } from "preact/hooks";
import { shown } from "../wording/language";

// Of the screen's height, for the type that everything else is measured in.
const SMALLEST = 0.008;
const LARGEST = 0.055;
const HALVINGS = 7;

const root = document.documentElement;
const overflows = () => root.scrollHeight > root.clientHeight || root.scrollWidth > root.clientWidth;

/** Anything narrower or upright is in somebody's hand, and can be scrolled. */
const WIDE = matchMedia("(min-width: 1000px) and (min-aspect-ratio: 5 / 4)");

function fitIfWide(): void {
  if (WIDE.matches) fitAlways();
  else root.style.removeProperty("font-size");
}

function fitAlways(): void {
  let [fits, tooLarge] = [SMALLEST, LARGEST];
  const size = (share: number) => root.style.setProperty("font-size", `${share * root.clientHeight}px`);
  for (let tries = 0; tries < HALVINGS; tries++) {
    const middle = (fits + tooLarge) / 2;
    size(middle);
    if (overflows()) tooLarge = middle;
    else fits = middle;
  }
  size(fits);
}

/**
 * Nobody can scroll a wall, so the page is made as large as will fit. It shrinks whenever it has to, but
 * grows only when `scene` changes, so that it does not pulse with every move.
 */
export function useFitToWall(scene: string, { onlyIfWide = false } = {}): void {
  const fit = onlyIfWide ? fitIfWide : fitAlways;
  const fitted = useRef("");
  useLayoutEffect(() => {
    const now = scene + shown.language;
    if (fitted.current !== now || overflows()) fit();
    fitted.current = now;
  });
  useLayoutEffect(() => {
    // Fonts and the QR code arrive after the page has been drawn.
    const growth = new ResizeObserver(() => requestAnimationFrame(() => overflows() && fit()));
    growth.observe(document.body);
    addEventListener("resize", fit);
    return () => {
      growth.disconnect();
      removeEventListener("resize", fit);
      root.style.removeProperty("font-size");
    };
  }, [fit]);
}
