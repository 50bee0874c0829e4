import "@python/wording/en/practice.ftl";
import "@python/wording/en/summary.ftl";
import { useFetched } from "../api/hooks";
import { call, Refusal } from "../api/http";
import type { Worksheet, WorksheetQuestion } from "../api/types";
import { redirect } from "../device/router";
import { Question } from "../sums/Question";
import { Maths } from "../ui/Maths";
import { PrintedPage } from "../ui/PrintedPage";
import { say, t } from "../wording/text";
import "./practice.css";

interface Props {
  skill: string;
  misconception: string | undefined;
  query: URLSearchParams;
}

/** Ten questions to print, and then their answers on a page of their own. */
export function WorksheetPage({ skill, misconception = "-", query }: Props) {
  const aim = {
    skill,
    misconception: misconception === "-" ? null : misconception,
    level: Number(query.get("level")),
  };
  const sheet = useFetched(
    () =>
      call<Worksheet>("worksheets", { body: { aim, seed: Number(query.get("seed")) } }).catch((error) => {
        if (error instanceof Refusal && error.status === 400) redirect("/practice");
        throw error;
      }),
    null,
  );
  return (
    <PrintedPage
      title={t("practice.worksheet")}
      onBack={() => history.back()}
      notes={<p>{t("practice.key_apart")}</p>}
    >
      {sheet && (
        <>
          <section class="paper printed-sheet">
            <div class="row spread">
              <h2>{say(sheet.label)}</h2>
              <p class="worksheet-name">{t("practice.name")}</p>
            </div>
            <ol class="worksheet">
              {sheet.questions.map((each, at) => (
                <Asked key={at} {...each} />
              ))}
            </ol>
          </section>
          <section class="paper printed-sheet">
            <h2>{t("practice.key", { what: sheet.label })}</h2>
            <ol class="points worksheet-key">
              {sheet.questions.map(({ answer }, at) => (
                <li key={at}>
                  <Maths text={answer} />
                </li>
              ))}
            </ol>
          </section>
        </>
      )}
    </PrintedPage>
  );
}

const Asked = ({ question, prompt }: WorksheetQuestion) => (
  <li>
    <Maths text={say(prompt)} />
    {question.kind === "order" ? (
      <div class="question">
        {question.entries.map(({ number }) => (
          <span key={number} class="addend">
            <Maths text={number} />
          </span>
        ))}
      </div>
    ) : (
      <Question question={question} answer={null} />
    )}
  </li>
);
