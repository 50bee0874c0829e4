import { useRef } from "preact/hooks";
import type { TargetView, Working } from "../../api/types";
import { useMoves } from "../../table/context";
import { Button } from "../../ui/Button";
import { Maths } from "../../ui/Maths";
import { shown } from "../../wording/language";
import { signName } from "../../wording/maths";
import { plainDigits, written } from "../../wording/notation";
import { t } from "../../wording/text";
import { SIGNS } from "./Deal";
import type { Draft } from "./draft";
import { NumberCard } from "./faces";

const LONGEST = 1000;
const MOST_ROWS = 5;
// Safari has ended the composition by the time of the Enter that confirms it, and gives only this code.
const INPUT_METHOD_KEY = 229;

interface Props {
  game: TargetView;
  work: Working;
  seat: number;
  draft: Draft;
}

/** Arabic digits would turn 9 − 3 round, even in a box that runs from left to right. */
function withPlainDigits(box: HTMLTextAreaElement): string {
  for (const { 0: digit, index } of box.value.matchAll(/[٠-٩۰-۹]/g)) {
    const { selectionStart, selectionEnd } = box;
    box.setRangeText(plainDigits(digit), index, index + 1);
    box.setSelectionRange(selectionStart, selectionEnd);
  }
  return box.value;
}

/** An answer typed as one expression or as steps, with keys for the signs that a tablet hides. */
export function Typing({ game, work, seat, draft }: Props) {
  const { make, offer } = useMoves();
  const { text } = draft;
  const box = useRef<HTMLTextAreaElement>(null);
  const keys = [...game.operations.map((operation) => SIGNS[operation]), ...(["(", ")", "="] as const)];

  function write(typed: string) {
    // Whoever is typing an answer has claimed it, and a computer must not win meanwhile.
    offer("claim")?.();
    draft.write(typed);
  }
  function check(event: Event) {
    event.preventDefault();
    make(seat, { type: "answer", text, draft: false, language: shown.language });
  }
  function insert(sign: string) {
    const area = box.current as HTMLTextAreaElement;
    area.setRangeText(sign, area.selectionStart, area.selectionEnd, "end");
    write(area.value);
    area.focus();
  }
  /** Enter starts a new line as usual. Only the server can tell whether the answer is finished. */
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    if (!event.shiftKey) make(seat, { type: "answer", text, draft: true, language: shown.language });
  }

  return (
    <form class="typing" onSubmit={check}>
      <div class="cards">
        {game.cards.map((card, index) => (
          <NumberCard key={index} card={card} />
        ))}
      </div>
      {work.tapped > 0 && (
        <ol class="steps" aria-label={t("target.steps")}>
          {work.steps.slice(0, work.tapped).map((step, index) => (
            <li key={index}>
              <Maths text={step} />
            </li>
          ))}
        </ol>
      )}
      <div class="row">
        <textarea
          ref={box}
          rows={Math.max(2, Math.min(MOST_ROWS, text.split("\n").length))}
          value={text}
          maxLength={LONGEST}
          aria-label={t("target.type_label")}
          placeholder={t("target.type_example")}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          data-next
          onInput={({ currentTarget }) => write(withPlainDigits(currentTarget))}
          onKeyDown={onKeyDown}
        />
        <Button kind="primary">{t("sum.check")}</Button>
      </div>
      <div class="signs">
        {keys.map((sign) => (
          <button
            key={sign}
            type="button"
            class="button"
            aria-label={signName(sign)}
            onClick={() => insert(written(sign))}
          >
            {written(sign)}
          </button>
        ))}
      </div>
    </form>
  );
}
