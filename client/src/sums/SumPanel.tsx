import { useEffect, useRef, useState } from "preact/hooks";
import type { DoSum, SumTurn, SumView, TableView } from "../api/types";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
import { useRoom } from "../table/context";
import { NameTag, nameOf } from "../table/seats";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { say, t } from "../wording/text";
import { Answering } from "./Answering";
import { type Tool, useDraft } from "./draft";
import { toolInUse } from "./tools/choice";
import { Toolbox } from "./tools/Toolbox";

const STILL_HERE_MS = 30_000;
// Spoken, it has to say which digit is marked.
const MARKED = "sums.ask.digit_repeated";

interface Props {
  table: TableView;
  turn: SumTurn;
  /** Whether every sum starts with its most fitting tool open. */
  picturesOn?: boolean;
}

/** One of the sums that a player works out before the round's scores are shown. */
export function SumPanel({ table, turn: { seat, sum }, picturesOn = false }: Props) {
  const { view, send } = useRoom();
  const { index, question, stage } = sum;
  const make = (move: DoSum["move"], quietly = false) =>
    send({ type: "sum", seat, decision: table.decision, move }, { quietly });
  const [draft, changeDraft] = useDraft(JSON.stringify([view.code, table.decision, seat, index, question]));
  const [refusedAt, setRefusedAt] = useState<SumView["stage"] | null>(null);
  const repeated = refusedAt === stage && stage !== "asking" ? t("sums.tried_that") : null;
  useAnnounced(repeated);

  function edit(changes: Partial<typeof draft>) {
    stillHere();
    setRefusedAt(null);
    changeDraft(changes);
  }

  // An answer sent again is refused. That is said beside the sum, since a toast would cover the boxes.
  async function check(move: DoSum["move"]) {
    const answer = JSON.stringify({ ...move, keyed: undefined });
    const again = draft.checked.includes(answer);
    if (!again) changeDraft({ checked: [...draft.checked, answer] });
    const taken = await make(move, again);
    setRefusedAt(again && !taken ? stage : null);
    if (move.type === "sum_order") changeDraft({ order: [] });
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

  // Using a tool and typing send nothing, yet a child doing them is at work and must not be hurried.
  const lastWord = useRef(performance.now());
  function stillHere() {
    if (view.kind === "home" || performance.now() - lastWord.current < STILL_HERE_MS) return;
    lastWord.current = performance.now();
    send({ type: "here" });
  }

  const tool = settled ? null : toolInUse(sum, draft, picturesOn);
  const chooseTool = (chosen: Tool | null) => changeDraft({ tool: chosen, closedAt: chosen ? null : stage });

  return (
    <div class={classes("paper stack sum", { "with-tool": tool })} onPointerDown={stillHere}>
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
      <div class="sum-desk">
        <div class="stack sum-work">
          <Answering table={table} sum={sum} draft={draft} onChange={edit} onCheck={check}>
            {feedback && (
              <p class={`remark ${stage}`} key={stage + feedback}>
                <Icon name={stage === "right" ? "tick" : "bulb"} />
                <Maths text={feedback} />
              </p>
            )}
          </Answering>
          {repeated && <p class="remark repeated">{repeated}</p>}
          {stage === "worked" && (
            <ol class="worked">
              {sum.steps.map(say).map((step) => (
                <li key={step}>
                  <Maths text={step} />
                </li>
              ))}
            </ol>
          )}
        </div>
        {!settled && <Toolbox sum={sum} tool={tool} draft={draft} onChoose={chooseTool} onChange={edit} />}
      </div>
      {settled ? (
        <div class="row centred actions">
          <Button kind="primary" icon="next" next onClick={() => make({ type: "sum_next", index })}>
            {t("sum.next")}
          </Button>
        </div>
      ) : (
        <div class="row centred tools">
          <Button icon="bulb" onClick={() => make({ type: "sum_show", index })}>
            {t("sum.show")}
          </Button>
          <Button kind="quiet" onClick={() => make({ type: "sum_skip", index })}>
            {t("sum.skip")}
          </Button>
        </div>
      )}
    </div>
  );
}
