import { useRef, useState } from "preact/hooks";
import type { TargetView, Working } from "../../api/types";
import { useMoves } from "../../table/context";
import { Button } from "../../ui/Button";
import { signName } from "../../wording/maths";
import { t } from "../../wording/text";
import { NumberCard, SIGNS } from "./Deal";

const LONGEST = 1000;

/** An answer typed as one expression or as steps, with keys for the signs that a tablet hides. */
export function Typing({ game, work, seat }: { game: TargetView; work: Working; seat: number }) {
  const { make } = useMoves();
  const [text, setText] = useState(work.text);
  const box = useRef<HTMLTextAreaElement>(null);

  function check(event: Event) {
    event.preventDefault();
    make(seat, { type: "answer", text });
  }
  function insert(sign: string) {
    const area = box.current as HTMLTextAreaElement;
    area.setRangeText(sign, area.selectionStart, area.selectionEnd, "end");
    setText(area.value);
    area.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    // After a step that ends in its result, Enter starts the next step. Otherwise the answer is finished.
    const midSteps =
      /=\s*[-−]?[\d/]+\s*$/.test(text) && !new RegExp(`=\\s*${game.deal.target}\\s*$`).test(text);
    if (event.key === "Enter" && !event.shiftKey && !midSteps) check(event);
  }

  return (
    <form class="typing" onSubmit={check}>
      <div class="cards">
        {game.cards.map((card) => (
          <NumberCard key={card} card={card} />
        ))}
      </div>
      <div class="row">
        <textarea
          ref={box}
          rows={2}
          value={text}
          maxLength={LONGEST}
          aria-label={t("target.type_label")}
          placeholder={t("target.type_example")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-next
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button kind="primary">{t("sum.check")}</Button>
      </div>
      <div class="signs">
        {[...game.operations.map((operation) => SIGNS[operation]), "(" as const, ")" as const].map((sign) => (
          <button
            key={sign}
            type="button"
            class="button"
            aria-label={signName(sign)}
            onClick={() => insert(sign)}
          >
            {sign}
          </button>
        ))}
      </div>
    </form>
  );
}
