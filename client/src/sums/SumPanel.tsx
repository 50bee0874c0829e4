import { useEffect, useRef, useState } from "preact/hooks";
import type { DoSum, SumTurn, SumView, TableView } from "../api/types";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
import { useRoom } from "../table/context";
import { NameTag, nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { say, t } from "../wording/text";
import { useDraft } from "./draft";
import { FractionPieces } from "./FractionPieces";
import { NumberEntry } from "./NumberEntry";
import { Ordering } from "./Ordering";
import { Picture } from "./Picture";
import { Question } from "./Question";

const STILL_HERE_MS = 30_000;
// Spoken, it has to say which digit is marked.
const MARKED = "sums.ask.digit_repeated";

/** One of the sums that a player works out before the round's scores are shown. */
export function SumPanel({ table, turn: { seat, sum } }: { table: TableView; turn: SumTurn }) {
  const { view, send } = useRoom();
  const { index, question, stage } = sum;
  const make = (move: DoSum["move"], quietly = false) =>
    send({ type: "sum", seat, decision: table.decision, move }, { quietly });
  const [draft, changeDraft] = useDraft(JSON.stringify([view.code, table.decision, seat, index, question]));
  const [refusedAt, setRefusedAt] = useState<SumView["stage"] | null>(null);
  const repeated = refusedAt === stage && stage !== "asking" ? t("sums.tried_that") : null;
  useAnnounced(repeated);

  function edit(changes: Partial<typeof draft>) {
    setRefusedAt(null);
    changeDraft(changes);
  }

  // An answer sent again is refused. That is said beside the sum, since a toast would cover the boxes.
  async function check(move: DoSum["move"]) {
    const answer = JSON.stringify(move);
    const again = draft.checked.includes(answer);
    if (!again) changeDraft({ checked: [...draft.checked, answer] });
    const taken = await make(move, again);
    setRefusedAt(again && !taken ? stage : null);
  }

  const settled = stage === "right" || stage === "worked";
  const shared = table.mine.length > 1;
  const prompt = shared
    ? t("sum.for", { name: nameOf(table, seat), prompt: say(sum.prompt) })
    : say(sum.prompt);
  const feedback = sum.feedback && say(sum.feedback);
  useAnnounced(prompt);
  useAnnounced(feedback && [feedback, ...(stage === "worked" ? sum.steps.map(say) : [])].join(" "));
  useEffect(() => {
    if (stage === "right") chime("right");
  }, [stage]);

  // Tapping bars and typing send nothing, yet a child doing them is at work and must not be hurried.
  const lastWord = useRef(performance.now());
  function stillHere() {
    if (view.kind === "home" || performance.now() - lastWord.current < STILL_HERE_MS) return;
    lastWord.current = performance.now();
    send({ type: "here" });
  }

  return (
    <div class="paper stack sum" onPointerDown={stillHere} onInput={stillHere}>
      <div class="row spread">
        {shared && <NameTag table={table} seat={seat} />}
        <span class="tip">{t("sum.count", { number: index + 1, count: sum.count })}</span>
      </div>
      <h2 tabIndex={-1} data-rest>
        <Maths
          text={
            sum.prompt.code === MARKED
              ? t("sums.ask.digit_repeated.shown", sum.prompt.values)
              : say(sum.prompt)
          }
        />
      </h2>
      {question.kind === "order" ? (
        <Ordering
          table={table}
          question={question}
          sum={sum}
          tapped={draft.order}
          setTapped={(order) => edit({ order })}
          onAnswer={(order) =>
            check({ type: "sum_order", index, order }).then(() => changeDraft({ order: [] }))
          }
        />
      ) : (
        <Question table={table} question={question} answer={sum.answer} />
      )}
      {feedback && (
        <p class={`remark ${stage}`} key={stage + feedback}>
          <Icon name={stage === "right" ? "tick" : "bulb"} />
          <Maths text={feedback} />
        </p>
      )}
      {sum.picture && <Picture picture={sum.picture} />}
      {stage === "worked" && (
        <ol class="worked">
          {sum.steps.map(say).map((step) => (
            <li key={step}>
              <Maths text={step} />
            </li>
          ))}
        </ol>
      )}
      {!settled && question.kind !== "order" && (
        <NumberEntry
          fractions={question.kind !== "digit" && question.fractions}
          draft={draft}
          queried={sum.feedback?.values.box}
          onChange={edit}
          onAnswer={(boxes) => check({ type: "sum_answer", index, ...boxes })}
        />
      )}
      {repeated && <p class="remark repeated">{repeated}</p>}
      {settled ? (
        <div class="row centred actions">
          <Button kind="primary" icon="next" next onClick={() => make({ type: "sum_next", index })}>
            {t("sum.next")}
          </Button>
        </div>
      ) : (
        <Help sum={sum} make={make} />
      )}
    </div>
  );
}

function Help({ sum: { index, pieces }, make }: { sum: SumView; make: (move: DoSum["move"]) => void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {open && <FractionPieces pieces={pieces} />}
      <div class="row centred tools">
        {!open && pieces.length > 0 && <Button onClick={() => setOpen(true)}>{t("sum.pieces")}</Button>}
        <Button icon="bulb" onClick={() => make({ type: "sum_show", index })}>
          {t("sum.show")}
        </Button>
        <Button kind="quiet" onClick={() => make({ type: "sum_skip", index })}>
          {t("sum.skip")}
        </Button>
      </div>
    </>
  );
}
