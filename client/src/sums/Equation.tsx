import type { DealQuestion } from "../api/types";
import { classes } from "../ui/classes";
import { spoken } from "../wording/maths";
import { written } from "../wording/notation";
import { t } from "../wording/text";
import "./equation.css";

const BLANK = "?";

/** Working with number cards, one of which is missing until there is an `answer`. */
export function Equation({ question, answer }: { question: DealQuestion; answer: string | null }) {
  const terms = [...question.left, "=", ...question.right];
  const said = terms.map((term) => (term === BLANK ? (answer ?? t("sum.blank")) : term)).join(" ");
  return (
    <div class="question equation" role="img" aria-label={spoken(said).replace("!", t("sign.factorial"))}>
      {terms.map((term, at) =>
        term === "^" ? null : /[\d?]/.test(term) ? (
          <span
            key={at}
            class={classes("equation-card", { missing: term === BLANK, power: terms[at - 1] === "^" })}
          >
            {term === BLANK ? (answer ?? BLANK) : term}
          </span>
        ) : (
          <b key={at}>{written(term)}</b>
        ),
      )}
    </div>
  );
}
