import type { ComponentChildren } from "preact";
import type { PlaceChart } from "../../api/types";
import { classes } from "../../ui/classes";
import { shown } from "../../wording/language";
import { spoken } from "../../wording/maths";
import { t } from "../../wording/text";
import { heading } from "../places";
import { type ColumnQuestion, termsOf } from "../terms";
import { exchanged, type Writing } from "./writing";

interface Props {
  question: ColumnQuestion;
  chart: PlaceChart;
  writing: Writing;
  /** Once it is known, and the boxes can no longer be changed. */
  answer?: string;
  onBox?: (box: number) => void;
  onCarry?: (box: number) => void;
  children?: ComponentChildren;
}

/**
 * Eight boxes on a phone are too narrow to be buttons, so the pad has keys for all that a tap here does.
 * A tap anywhere in a column picks its box.
 */
export function ColumnGrid({ question, chart, writing, answer, onBox, onCarry, children }: Props) {
  const { places, rows } = chart;
  const last = places.length - 1;
  const { numbers, sign } = termsOf(question);
  const subtracting = question.kind === "distance";
  const now = (at: number) => (subtracting ? exchanged(writing, at, rows[0]?.[at]) : null);
  const terms = numbers.join(` ${sign} `) + (answer ? ` = ${answer}` : "");

  /** What follows a digit: the decimal point, or the separator of a long number. */
  function mark(digits: (string | number | null)[], at: number) {
    const place = places[at] ?? 0;
    const written = (digit: unknown) => digit !== null && digit !== "";
    const long = (places[digits.findIndex(written)] ?? 0) >= 4;
    if (place === 0 && at < last) return <i class="decimal-point">{shown.notation.point}</i>;
    return long && place > 0 && place % 3 === 0 && written(digits[at]) && <i>{shown.notation.thousands}</i>;
  }

  return (
    <div
      class={classes("column-sum", { narrow: places.length > 5, done: answer, subtracting })}
      style={{ "--columns": places.length, "--rows": rows.length }}
    >
      <div class="column-grid" role="img" aria-label={spoken(t("sum.columns", { terms }))}>
        <div class="column-side">
          <b class="plus">{sign}</b>
        </div>
        {places.map((place, at) => (
          <div
            key={place}
            class={classes("digit-column", {
              current: !answer && at === writing.at,
              "before-point": places[at + 1] === -1,
            })}
          >
            <div onPointerUp={() => onBox?.(at)}>
              <small>{heading(place)}</small>
              {subtracting && <span class="exchange-note">{now(at)}</span>}
              {rows.map((digits, row) => (
                <b key={row}>
                  {!row && now(at) !== null ? <s>{digits[at]}</s> : digits[at]}
                  {mark(digits, at)}
                </b>
              ))}
              <b class="under-rule">
                <span class="digit-box">{writing.digits[at]}</span>
                {mark(writing.digits, at)}
              </b>
            </div>
            {at < last && !subtracting && (
              <div class="carry" onPointerUp={() => onCarry?.(at)}>
                <span>{writing.carries[at] || ""}</span>
              </div>
            )}
          </div>
        ))}
        <div class="column-side roles">
          {question.roles.map((role) => (
            <small key={role}>{t(`sum.role.${role}`)}</small>
          ))}
        </div>
      </div>
      {children}
    </div>
  );
}
