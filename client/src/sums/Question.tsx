import "./sums.css";
import "@python/wording/en/sums.ftl";
import { Fragment } from "preact";
import type {
  DealQuestion,
  DigitQuestion,
  DistanceQuestion,
  HandQuestion,
  TableView,
  TotalQuestion,
} from "../api/types";
import { NameTag } from "../table/seats";
import { Card } from "../ui/Card";
import { Maths } from "../ui/Maths";
import { grouped } from "../wording/maths";
import { t } from "../wording/text";
import { Equation } from "./Equation";
import { termsOf } from "./terms";

interface Props {
  /** None in practice, where no rules have said what the picture cards are worth. */
  table?: TableView | undefined;
  question: HandQuestion | TotalQuestion | DistanceQuestion | DigitQuestion | DealQuestion;
  answer: string | null;
}

export function Question({ table, question, answer }: Props) {
  const result = answer && (
    <b class="answer">
      {question.kind === "digit" ? "→ " : "= "}
      <Maths text={answer} />
    </b>
  );
  if (question.kind === "deal") return <Equation question={question} answer={answer} />;
  if (question.kind === "hand") {
    return (
      <div class="question">
        {table && !question.own && <NameTag table={table} seat={question.seat} />}
        <div class="cards">
          {/* Knowing what a face card is worth is part of the sum. */}
          {question.cards.map((card, index) => (
            <Card
              key={index}
              card={card}
              worth={answer || (!table && card[0] !== "A") ? question.values[index] : undefined}
              face={question.faces[index]}
            />
          ))}
        </div>
        {result}
      </div>
    );
  }
  if (question.kind === "total" || question.kind === "distance") {
    const { numbers, sign } = termsOf(question);
    return (
      <div class="question">
        {numbers.map((addend, index) => (
          <Fragment key={index}>
            {index > 0 && <b>{sign}</b>}
            <span class="addend">
              <Maths text={addend} />
              <small>{t(`sum.role.${question.roles[index]}`)}</small>
            </span>
          </Fragment>
        ))}
        {result}
      </div>
    );
  }
  const number = grouped(question.number);
  // The separators push the marked digit along.
  const nth = question.number.slice(0, question.at).replace(".", "").length;
  const at = Array.from(number.matchAll(/\d/g))[nth]?.index ?? question.at;
  return (
    <div class="question">
      <b class="numeral">
        {number.slice(0, at)}
        <mark>{number[at]}</mark>
        {number.slice(at + 1)}
      </b>
      {result}
    </div>
  );
}
