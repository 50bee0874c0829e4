import type { ComponentChildren } from "preact";
import type { SumAnswer, SumOrder, SumView, TableView } from "../api/types";
import { shown } from "../wording/language";
import { ColumnSum } from "./columns/ColumnSum";
import type { Draft } from "./draft";
import { NumberEntry } from "./NumberEntry";
import { Ordering } from "./Ordering";
import { Question } from "./Question";

interface Props {
  table: TableView | undefined;
  sum: SumView;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
  onCheck: (move: SumAnswer | SumOrder) => void;
  /** What has been said about the last answer. */
  children: ComponentChildren;
}

/** The question, and the way of answering that suits it. */
export function Answering({ table, sum, draft, onChange, onCheck, children }: Props) {
  const { index, question, chart } = sum;
  const answer = (written: Partial<SumAnswer>) =>
    onCheck({
      type: "sum_answer",
      index,
      text: "",
      top: "",
      bottom: "",
      keyed: "",
      language: shown.language,
      notation: shown.notationOf,
      ...written,
    });

  if (question.kind === "order") {
    return (
      <>
        <Ordering
          table={table}
          question={question}
          sum={sum}
          tapped={draft.order}
          setTapped={(order) => onChange({ order })}
          onAnswer={(order) => onCheck({ type: "sum_order", index, order })}
        />
        {children}
      </>
    );
  }
  if ((question.kind === "total" || question.kind === "distance") && sum.in_columns && chart) {
    return (
      <ColumnSum
        sum={sum}
        question={question}
        chart={chart}
        draft={draft}
        onChange={onChange}
        onAnswer={answer}
      >
        {children}
      </ColumnSum>
    );
  }
  return (
    <>
      <Question table={table} question={question} answer={sum.answer} />
      {children}
      {!sum.answer && (
        <NumberEntry
          fractions={"fractions" in question && question.fractions}
          draft={draft}
          queried={sum.feedback?.values.box}
          onChange={onChange}
          onAnswer={answer}
        />
      )}
    </>
  );
}
