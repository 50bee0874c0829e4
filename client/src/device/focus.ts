// Controls come and go with every move. Left alone, focus would fall back to the top of the page each time.

let byKeyboard = false;

export const usingKeyboard = (): boolean => byKeyboard;

export const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";

export const controlsIn = (area: Element): HTMLElement[] =>
  Array.from(area.querySelectorAll<HTMLElement>(CONTROLS)).filter(
    (control) => !control.matches(":disabled") && control.getClientRects().length,
  );

/** The dialog on top, or else the whole page. */
export const activeArea = (): Element =>
  Array.from(document.querySelectorAll("[role=dialog]")).pop() ?? document.body;

/** Whenever focus is lost, puts it on the obvious next thing (`data-next`), or at rest on the prompt. */
export function keepFocus(root: HTMLElement): void {
  const noteInput = (keyboard: boolean) => () => {
    byKeyboard = keyboard;
    document.documentElement.classList.toggle("pointer", !keyboard);
  };
  noteInput(false)();
  addEventListener("keydown", noteInput(true), true);
  addEventListener("pointerdown", noteInput(false), true);

  new MutationObserver(() => {
    const active = document.activeElement;
    if (active && active !== document.body && !active.matches(":disabled, [data-rest]")) return;
    const area = activeArea();
    // Focusing a text box would throw a tablet's keyboard over the game.
    const next = area.querySelector<HTMLElement>(
      `[data-next]:not(:disabled)${byKeyboard ? "" : ":not(input):not(textarea)"}`,
    );
    const rests = Array.from(area.querySelectorAll<HTMLElement>("[data-rest]")).filter(
      (rest) => !rest.closest("[hidden]"),
    );
    (next ?? rests[rests.length - 1])?.focus({ preventScroll: !byKeyboard });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ["disabled", "data-next", "hidden"] });
}
