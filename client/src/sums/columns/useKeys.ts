import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { activeArea } from "../../device/focus";
import { plainDigits } from "../../wording/notation";

/** Sends typing to a field from anywhere on the page, since a tap on the pad leaves the focus elsewhere. */
export function useKeys(field: RefObject<HTMLInputElement | null>, press: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      const input = field.current;
      if (!input?.offsetParent || !activeArea().contains(input)) return;
      if (event.target !== input && event.target instanceof HTMLInputElement) return;
      if (event.ctrlKey || event.metaKey || event.altKey || !press(plainDigits(event.key))) return;
      event.preventDefault();
      input.focus({ preventScroll: true });
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
