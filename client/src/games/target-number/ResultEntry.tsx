import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, TargetView, Working } from "../../api/types";
import { useAnnounced } from "../../device/voice";
import { Button } from "../../ui/Button";
import { Maths } from "../../ui/Maths";
import { shown } from "../../wording/language";
import { t } from "../../wording/text";
import { Counters } from "./faces";

const LONGEST = 16;
const SIGN_KEYS = { whole: [], integers: ["−"], fractions: ["−", "/"] };

interface Props {
  game: TargetView;
  work: Working;
  step: string;
  make: (move: Move) => Promise<boolean>;
}

/** Asks what the step just tapped makes. It has its own keys, since a tablet's would cover the cards. */
export function ResultEntry({ game, work, step, make }: Props) {
  const [text, setText] = useState("");
  const question = t("target.what_is", { step });
  useAnnounced(question);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);
  async function check(event: Event) {
    event.preventDefault();
    if (await make({ type: "result", text, language: shown.language })) setText("");
  }
  return (
    <form class="result-entry" onSubmit={check}>
      {game.options.deck === "first" && <StepToCount work={work} />}
      <div class="row centred">
        <Maths text={`${step} =`} />
        <input
          type="text"
          inputMode="none"
          autocomplete="off"
          aria-label={question}
          maxLength={LONGEST}
          value={text}
          ref={box}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button kind="primary">{t("sum.check")}</Button>
      </div>
      <div class="keys">
        {[..."1234567890", ...SIGN_KEYS[game.options.numbers]].map((key) => (
          <Button key={key} onClick={() => setText((text + key).slice(0, LONGEST))}>
            {key}
          </Button>
        ))}
        <Button icon="rub_out" label={t("sum.rub_out")} onClick={() => setText(text.slice(0, -1))} />
      </div>
    </form>
  );
}

function StepToCount({ work: { tiles, asked_tap: tap } }: { work: Working }) {
  if (tap?.type !== "merge") return null;
  const on = (id: number) => Number(tiles.find((tile) => tile.id === id)?.value);
  return <Counters left={on(tap.left)} right={on(tap.right)} adding={tap.operation === "+"} />;
}
