import type { DistanceQuestion, TotalQuestion } from "../api/types";

/** The questions that can be set out in columns. */
export type ColumnQuestion = TotalQuestion | DistanceQuestion;

export const termsOf = (question: ColumnQuestion) =>
  question.kind === "total"
    ? { numbers: question.addends, sign: "+" }
    : { numbers: [question.larger, question.smaller], sign: "−" };
