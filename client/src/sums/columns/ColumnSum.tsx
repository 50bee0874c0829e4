import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { PlaceChart, SumView } from "../../api/types";
import { spoken } from "../../wording/maths";
import { t } from "../../wording/text";
import type { Draft } from "../draft";
import { placeName } from "../places";
import { type ColumnQuestion, termsOf } from "../terms";
import { ColumnGrid } from "./ColumnGrid";
import { DigitPad } from "./DigitPad";
import { useKeys } from "./useKeys";
import {
  blank,
  carry,
  digitsOf,
  exchange,
  exchanged,
  moveTo,
  notePoint,
  rubOut,
  textOf,
  type Writing,
  write,
} from "./writing";

interface Props {
  sum: SumView;
  question: ColumnQuestion;
  chart: PlaceChart;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
  onAnswer: (written: { text: string; keyed: string }) => void;
  /** What is said about the answer, which goes just under it. */
  children: ComponentChildren;
}

/** An addition or a subtraction set out in columns, and answered a digit to a box. */
export function ColumnSum({ sum, question, chart, draft, onChange, onAnswer, children }: Props) {
  const { places, rows } = chart;
  const field = useRef<HTMLInputElement>(null);
  const kept = draft.columns ?? blank(places.length);
  // After a slip the digits stay to be checked, starting again from the right.
  const writing = draft.writtenAt === sum.stage ? kept : moveTo(kept, places.length - 1);
  // Keys can come faster than the page is drawn, as they do when a program types them.
  const latest = useRef(writing);
  latest.current = writing;
  function set(columns: Writing) {
    latest.current = columns;
    onChange({ columns, writtenAt: sum.stage });
  }
  const adding = question.kind === "total";
  const carryInto = (box: number) =>
    set(adding ? carry(latest.current, box, rows.length - 1) : exchange(latest.current, box, rows[0] ?? []));

  function press(key: string): boolean {
    const now = latest.current;
    if (/^\d$/.test(key)) set(write(now, key));
    else if ([".", ",", "٫", "。"].includes(key)) set(places.includes(-1) ? notePoint(now) : now);
    else if (key === "Backspace" || key === "Delete") set(rubOut(now));
    else if (key === "ArrowLeft") set(moveTo(now, now.at - 1));
    else if (key === "ArrowRight") set(moveTo(now, now.at + 1));
    else if (key === "+") carryInto(now.at);
    else return false;
    return true;
  }
  useKeys(field, press);

  function submit(event: Event) {
    event.preventDefault();
    onAnswer({ text: textOf(latest.current, places), keyed: latest.current.keyed });
  }

  if (sum.answer) {
    const done = { ...writing, digits: digitsOf(sum.answer, places), carries: sum.carries };
    return (
      <>
        <ColumnGrid question={question} chart={chart} writing={done} answer={sum.answer} />
        {children}
      </>
    );
  }
  return (
    <form class="stack column-entry" onSubmit={submit}>
      <ColumnGrid
        question={question}
        chart={chart}
        writing={writing}
        onBox={(box) => set(moveTo(writing, box))}
        onCarry={carryInto}
      >
        {/* The boxes are one field to a keyboard or a screen reader. It also takes a pasted or dictated answer. */}
        <input
          ref={field}
          type="text"
          inputMode="none"
          autocomplete="off"
          aria-label={t("sum.answer")}
          aria-describedby="column-in-hand"
          value={textOf(writing, places)}
          data-next
          onInput={({ currentTarget }) =>
            set(moveTo({ ...writing, digits: digitsOf(currentTarget.value, places) }, places.length - 1))
          }
        />
      </ColumnGrid>
      <p id="column-in-hand" class="unseen" role="status">
        {spoken(describe(question, chart, writing))}
      </p>
      {children || <p class="tip centred">{t(adding ? "sum.columns_how" : "sum.columns_exchange")}</p>}
      <DigitPad note={t(adding ? "sum.carry" : "sum.exchange")} onKey={press} />
    </form>
  );
}

/** The highlighted column, for a child who cannot see it. */
function describe(question: ColumnQuestion, { places, rows }: PlaceChart, writing: Writing): string {
  const { at, digits, carries } = writing;
  const terms = rows.flatMap((row) => row[at] ?? []).join(` ${termsOf(question).sign} `);
  const count = exchanged(writing, at, rows[0]?.[at]);
  const [column, digit, carried] = [placeName(places[at] ?? 0), digits[at], carries[at]];
  return [
    t(terms ? "sum.column" : "sum.column_spare", { column, terms }),
    question.kind === "total" && carried ? t("sum.column_carried", { carry: carried }) : "",
    question.kind === "distance" && count !== null ? t("sum.column_now", { count }) : "",
    digit ? t("sum.column_box", { digit }) : t("sum.column_empty"),
  ].join(" ");
}
