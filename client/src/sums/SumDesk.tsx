import { useEffect, useState } from "preact/hooks";
import type { DoSum, SumView, TableView } from "../api/types";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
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

// Spoken, it has to say which digit is marked.
const MARKED = "sums.ask.digit_repeated";

interface Props {
  sum: SumView;
  /** Where it was set, which tells its draft from that of a like sum elsewhere. */
  place: unknown[];
  /** Resolves to whether the move was taken. */
  make: (move: DoSum["move"], quietly?: boolean) => Promise<boolean>;
  /** Whether every sum starts with its most fitting tool open. */
  picturesOn: boolean;
  /** In a game: the table, and whose sum it is if several share the screen. */
  table?: TableView;
  seat?: number | undefined;
  onWork?: () => void;
}

/** A sum, with the way to answer it and the tools that help. */
export function SumDesk({ sum, place, make, picturesOn, table, seat, onWork }: Props) {
  const { index, question, stage } = sum;
  const [draft, changeDraft] = useDraft(JSON.stringify([...place, index, question]));
  const [refusedAt, setRefusedAt] = useState<SumView["stage"] | null>(null);
  const repeated = refusedAt === stage && stage !== "asking" ? t("sums.tried_that") : null;
  useAnnounced(repeated);

  function edit(changes: Partial<typeof draft>) {
    onWork?.();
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
  const shared = table && seat !== undefined;
  const prompt = shared
    ? t("sum.for", { name: nameOf(table, seat), prompt: say(sum.prompt) })
    : say(sum.prompt);
  const feedback = sum.feedback && say(sum.feedback);
  useAnnounced(prompt);
  useAnnounced(feedback && [feedback, ...(stage === "worked" ? sum.steps.map(say) : [])].join(" "));
  useEffect(() => {
    if (stage === "right") chime("right");
  }, [stage]);

  const tool = settled ? null : toolInUse(sum, draft, picturesOn);
  const chooseTool = (chosen: Tool | null) => changeDraft({ tool: chosen, closedAt: chosen ? null : stage });

  return (
    <div class={classes("paper stack sum", { "with-tool": tool })} onPointerDown={onWork}>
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
