import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { plainDigits } from "../wording/notation";
import { t } from "../wording/text";
import { useKeys } from "./columns/useKeys";
import type { Draft } from "./draft";

interface Props {
  fractions: boolean;
  draft: Draft;
  /** The box that the child is being asked about. */
  queried: unknown;
  onChange: (changes: Partial<Draft>) => void;
  onAnswer: (boxes: { text: string; top: string; bottom: string }) => void;
}

/** A whole number box and, where the game has fractions, a numerator over a denominator. */
export function NumberEntry({ fractions, draft, queried, onChange, onAnswer }: Props) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.querySelector<HTMLInputElement>("[aria-invalid]")?.focus();
  }, [queried]);
  const whole = useRef<HTMLInputElement>(null);
  useKeys(whole, (key) => {
    // The browser then types it in the box.
    if (/^[\d.,]$/.test(plainDigits(key))) whole.current?.focus();
    return false;
  });

  function submit(event: Event) {
    event.preventDefault();
    // After a slip, the next answer is typed over this one and not onto its end.
    form.current?.querySelector<HTMLInputElement>("input:focus")?.select();
    onAnswer({ text: draft.whole.trim(), top: draft.top.trim(), bottom: draft.bottom.trim() });
  }
  const box = (part: "whole" | "top" | "bottom", label: string) => (
    <input
      ref={part === "whole" ? whole : null}
      type="text"
      class={part}
      inputMode={part === "whole" ? "decimal" : "numeric"}
      maxLength={part === "whole" ? 40 : 12}
      autocomplete="off"
      onFocus={(event) => event.currentTarget.select()}
      aria-label={label}
      aria-invalid={part === queried || undefined}
      value={draft[part]}
      data-next={part === "whole" || undefined}
      onInput={(event) => onChange({ [part]: event.currentTarget.value })}
    />
  );

  return (
    <form ref={form} class={fractions ? "entry mixed-entry" : "entry"} onSubmit={submit}>
      {box("whole", t(fractions ? "sum.whole" : "sum.answer"))}
      {fractions && (
        <div class="fraction-entry">
          {box("top", t("sum.numerator"))}
          {box("bottom", t("sum.denominator"))}
        </div>
      )}
      <Button kind="primary" icon="tick">
        {t("sum.check")}
      </Button>
    </form>
  );
}
