// A tap changes the screen, and a second one in the same place would land on whatever has come there since.
// Taps anywhere else, and on anything that was there before, go straight through.
import { activeArea, CONTROLS, controlsIn } from "./focus";

const NEAR_PX = 32;
/** Two taps this close are one double tap, and send one action. */
const DOUBLE_MS = 350;
/** The time to see something new and mean to tap it. */
const NOTICE_MS = 500;
/** How long a finger stays over a button that seems not to have worked. */
const HOVER_MS = 3000;

/** A button that stays and says something else is another button. */
const wordsOn = (control: Element | null) => control?.getAttribute("aria-label") ?? control?.textContent;

function controlAt(x: number, y: number): Element | null {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  return control && !control.matches(":disabled") ? control : null;
}

class Tap {
  acted = false;
  private readonly onShow = new Map<Element | null, { words: unknown; box: DOMRect }>();
  private under: Element | null;
  private words: unknown;
  private changed = Number.NEGATIVE_INFINITY;

  constructor(private readonly tap: MouseEvent) {
    for (const control of controlsIn(activeArea())) {
      this.onShow.set(control, { words: wordsOn(control), box: control.getBoundingClientRect() });
    }
    this.under = controlAt(tap.clientX, tap.clientY);
    this.words = wordsOn(this.under);
  }

  /** Notes when something else comes under the finger. */
  watch(): void {
    if (performance.now() - this.tap.timeStamp > HOVER_MS) return;
    const under = controlAt(this.tap.clientX, this.tap.clientY);
    if (under === this.under && wordsOn(under) === this.words) return;
    [this.under, this.words, this.changed] = [under, wordsOn(under), performance.now()];
  }

  isRepeatedBy({ clientX: x, clientY: y, timeStamp: time }: MouseEvent): boolean {
    if (Math.hypot(x - this.tap.clientX, y - this.tap.clientY) > NEAR_PX) return false;
    if (this.acted && time - this.tap.timeStamp < DOUBLE_MS) return true;
    return time - this.changed < NOTICE_MS && !this.hadOnShow(x, y);
  }

  private hadOnShow(x: number, y: number): boolean {
    const control = controlAt(x, y);
    const before = this.onShow.get(control);
    if (!before || before.words !== wordsOn(control)) return false;
    const { left, right, top, bottom } = before.box;
    return left <= x && x <= right && top <= y && y <= bottom;
  }
}

let last: Tap | null = null;

export function noteAction(): void {
  if (last) last.acted = true;
}

export function guardAgainstDoubleTaps(): void {
  addEventListener(
    "click",
    (event) => {
      // A key or a screen reader makes a click with no count, and has no finger.
      if (!event.detail) last = null;
      else if (!last?.isRepeatedBy(event)) last = new Tap(event);
      else {
        event.stopPropagation();
        event.preventDefault();
      }
    },
    true,
  );
  new MutationObserver(() => last?.watch()).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["disabled", "hidden", "aria-label"],
  });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}
