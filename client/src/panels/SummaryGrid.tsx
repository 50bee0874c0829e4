import type { PupilSummary, SkillSummary, Summary } from "../api/types";
import { byName, say, t } from "../wording/text";

// As many as fit across a sheet of paper, beside the names and the totals.
const SKILLS_ACROSS = 5;

/** Every pupil against every skill. A lesson of several games goes on into further tables. */
export function SummaryGrid({ summary: { skills, pupils } }: { summary: Summary }) {
  const tables = Math.max(1, Math.ceil(skills.length / SKILLS_ACROSS));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <section class="scrolls" tabIndex={0} aria-label={t("report.by_skill")}>
      {Array.from({ length: tables }, (_, at) => (
        <Table
          key={at}
          skills={skills.slice(at * SKILLS_ACROSS, (at + 1) * SKILLS_ACROSS)}
          pupils={pupils}
          totals={at === tables - 1}
        />
      ))}
    </section>
  );
}

interface Props {
  skills: SkillSummary[];
  pupils: PupilSummary[];
  totals: boolean;
}

const Table = ({ skills, pupils, totals }: Props) => (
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
        {totals && (
          <>
            <th scope="col">{t("report.hints")}</th>
            <th scope="col">{t("report.skipped")}</th>
            <th scope="col">{t("report.slips")}</th>
          </>
        )}
      </tr>
    </thead>
    <tbody>
      {byName(pupils).map((pupil) => (
        <tr key={pupil.id}>
          <Name pupil={pupil} />
          {skills.map(({ skill }) => (
            <Cell key={skill} skill={pupil.skills.find((own) => own.skill === skill)} />
          ))}
          {totals && (
            <>
              <td>{pupil.hints}</td>
              <td>{pupil.skipped}</td>
              <td class="slips">
                {pupil.misconceptions.map(({ label, times }) => `${say(label)} (${times})`).join("; ")}
              </td>
            </>
          )}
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
          {totals && (
            <>
              <td>{pupils.reduce((hints, pupil) => hints + pupil.hints, 0)}</td>
              <td colSpan={2} />
            </>
          )}
        </tr>
      </tfoot>
    )}
  </table>
);

function Name({ pupil: { name, standing, standing_label } }: { pupil: PupilSummary }) {
  const named = standing === "needs_help" || standing === "watch";
  return (
    <th scope="row" class={named ? standing : undefined}>
      <bdi>{name}</bdi>
      {named && <small>{say(standing_label)}</small>}
    </th>
  );
}

const Cell = ({ skill }: { skill: SkillSummary | undefined }) => (
  <td class={skill?.standing}>
    {skill && t("report.right_of", { right: skill.first_tries, answers: skill.answers })}
    {skill && <small>{say(skill.standing_label)}</small>}
  </td>
);
