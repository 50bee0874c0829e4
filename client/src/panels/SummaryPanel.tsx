import { useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { download, inRoom } from "../api/http";
import type { SkillSummary, Summary } from "../api/types";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { byName, say, t } from "../wording/text";

const REFRESH_MS = 3000;

/** Who needs help with what. When `folded` it can be saved without appearing on a projected screen. */
export function SummaryPanel({ folded = false }: { folded?: boolean }) {
  const { view, pass } = useRoom();
  const summary = useFetched(() => inRoom<Summary>(pass, "/summary"), pass, REFRESH_MS);
  const [shown, setShown] = useState(!folded);
  const { attempt, problem } = useAttempt();
  const save = attempt(() => download(`rooms/${pass.code}/summary.csv`, `summary-${pass.code}.csv`, pass));
  const unanswered = summary?.pupils.every((pupil) => !pupil.answers && !pupil.skipped);
  return (
    <div class="stack summary">
      <div class="row screen-only">
        {!shown && (
          <Button icon="eye" onClick={() => setShown(true)}>
            {t("report.show")}
          </Button>
        )}
        <Button icon="print" onClick={() => print()}>
          {t("page.print")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("report.csv")}
        </Button>
      </div>
      <Problem text={problem} />
      {summary && (
        <div class={shown ? "stack" : "stack print-only"}>
          <p class="print-only">
            {t("report.dated", { code: pass.code, date: new Date().toLocaleDateString() })}
          </p>
          <h2>{say(summary.headline)}</h2>
          {unanswered && <p>{t(view.kind === "home" ? "report.turn_on_home" : "report.turn_on")}</p>}
          <ul class="needs">
            {summary.needs.map((need) => (
              <li key={need.id}>
                <h3>
                  <Maths text={say(need.label)} />
                </h3>
                <p>
                  {need.pupils.map((pupil) => (
                    <span key={pupil.id} class="needy">
                      <bdi>{pupil.name}</bdi> <small>{say(pupil.evidence)}</small>
                    </span>
                  ))}
                </p>
                <p class="tip">
                  <Maths text={say(need.advice)} />
                </p>
              </li>
            ))}
          </ul>
          {!unanswered && <Grid summary={summary} />}
        </div>
      )}
    </div>
  );
}

function Grid({ summary: { skills, pupils } }: { summary: Summary }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <section class="scrolls" tabIndex={0} aria-label={t("report.by_skill")}>
      <table>
        <caption>{t("report.caption")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("report.pupil")}</th>
            {skills.map(({ skill, label }) => (
              <th key={skill} scope="col">
                {say(label)}
              </th>
            ))}
            <th scope="col">{t("report.hints")}</th>
            <th scope="col">{t("report.skipped")}</th>
            <th scope="col">{t("report.slips")}</th>
          </tr>
        </thead>
        <tbody>
          {byName(pupils).map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row">
                <bdi>{pupil.name}</bdi>
              </th>
              {skills.map(({ skill }) => (
                <Cell key={skill} skill={pupil.skills.find((own) => own.skill === skill)} />
              ))}
              <td>{pupil.hints}</td>
              <td>{pupil.skipped}</td>
              <td class="slips">
                {pupil.misconceptions.map(({ label, times }) => `${say(label)} (${times})`).join("; ")}
              </td>
            </tr>
          ))}
        </tbody>
        {pupils.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">{t("report.everyone")}</th>
              {skills.map(({ skill, first_tries, answers }) => (
                <td key={skill}>{t("report.right_of", { right: first_tries, answers })}</td>
              ))}
              <td>{pupils.reduce((hints, pupil) => hints + pupil.hints, 0)}</td>
              <td colSpan={2} />
            </tr>
          </tfoot>
        )}
      </table>
    </section>
  );
}

const Cell = ({ skill }: { skill: SkillSummary | undefined }) => (
  <td class={skill?.standing}>
    {skill && t("report.right_of", { right: skill.first_tries, answers: skill.answers })}
    {skill && <small>{say(skill.standing_label)}</small>}
  </td>
);
