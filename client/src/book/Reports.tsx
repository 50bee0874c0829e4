import { useFetched } from "../api/hooks";
import type { PupilReport, SkillReport, WrongExample } from "../api/types";
import { inBook } from "../device/books";
import { today } from "../device/corners";
import { go } from "../device/router";
import { Maths } from "../ui/Maths";
import { PrintedPage } from "../ui/PrintedPage";
import { byName, dated, say, t } from "../wording/text";
import { useBook } from "./context";
import { Standing } from "./Grid";

/** A page for each child, or for `only` one. None names or compares another child. */
export function Reports({ only }: { only: number }) {
  const { view, held } = useBook();
  const reports = useFetched(() => inBook<PupilReport[]>(held, "/reports"), null) ?? [];
  return (
    <PrintedPage title={t("progress.reports")} onBack={() => go(`/book/${view.id}/progress`)}>
      {byName(reports.filter(({ id }) => !only || id === only)).map(
        ({ id, name, days, practice_answers, skills }) => (
          <section key={id} class="paper printed-sheet book-report">
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <p>
              <bdi>{view.name}</bdi> · {dated(today())}
            </p>
            <p class="tip">
              {days ? t("child.from", { days, practised: practice_answers }) : t("child.nothing")}
            </p>
            {skills.map((skill) => (
              <Skill key={skill.now.skill} {...skill} />
            ))}
          </section>
        ),
      )}
    </PrintedPage>
  );
}

const Skill = ({ now, advice, months, examples }: SkillReport) => (
  <div class="book-report-skill">
    <div>
      <h3>{say(now.label)}</h3>
      <p class={`book-standing is-${now.standing}`}>
        <Standing skill={now} />
      </p>
      {months.map(({ month, level_label, right, answers }, at) => (
        <p key={at} class="tip">
          {t("child.month", { month: dated(month, true), right, answers })}
          {level_label && ` (${say(level_label)})`}
        </p>
      ))}
    </div>
    <div>
      {examples.map((example, at) => (
        <Example key={at} {...example} />
      ))}
      {advice && (
        <p>
          <b>{t("child.try")}</b> <Maths text={say(advice)} />
        </p>
      )}
    </div>
  </div>
);

function Example({ day, answer: { kind, asked, given, right, digit }, reason }: WrongExample) {
  return (
    <p>
      <Maths text={t(`child.wrong.${kind}`, { asked, given, right, digit: digit ?? "" })} />
      <small>{[reason && say(reason), dated(day)].filter(Boolean).join(" · ")}</small>
    </p>
  );
}
