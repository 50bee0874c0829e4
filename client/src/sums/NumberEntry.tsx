import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { t } from "../wording/text";

/** A whole number box and, where the game has fractions, a numerator over a denominator. */
export function NumberEntry({
  fractions,
  onAnswer,
}: {
  fractions: boolean;
  onAnswer: (text: string) => void;
}) {
  const [parts, setParts] = useState({ whole: "", top: "", bottom: "" });
  const { whole, top, bottom } = parts;

  function submit(event: Event) {
    event.preventDefault();
    // After a slip, the next answer is typed over this one and not onto its end.
    (event.currentTarget as HTMLFormElement).querySelector<HTMLInputElement>("input:focus")?.select();
    onAnswer(top.trim() || bottom.trim() ? `${whole} ${top.trim()}/${bottom.trim()}` : whole);
  }
  const box = (part: keyof typeof parts, label: string) => (
    <input
      type="text"
      class={part}
      inputMode={part === "whole" ? "decimal" : "numeric"}
      maxLength={part === "whole" ? 40 : 4}
      autocomplete="off"
      onFocus={(event) => event.currentTarget.select()}
      aria-label={label}
      value={parts[part]}
      data-next={part === "whole" || undefined}
      onInput={(event) => setParts({ ...parts, [part]: event.currentTarget.value })}
    />
  );

  return (
    <form class={fractions ? "entry mixed-entry" : "entry"} onSubmit={submit}>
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
