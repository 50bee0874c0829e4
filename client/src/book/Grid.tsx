import type { ClassProgress, PupilProgress, SkillProgress } from "../api/types";
import { byName, say, t } from "../wording/text";
import { useBook } from "./context";

/** One of each that anybody has worked on. */
export const skillsIn = ({ pupils }: ClassProgress): SkillProgress[] =>
  [...new Map(pupils.flatMap(({ skills }) => skills.map((each) => [each.skill, each]))).values()].sort(
    (a, b) => a.skill.localeCompare(b.skill),
  );

export const Standing = ({ skill }: { skill: SkillProgress }) => (
  <>
    <b>{t(`book.standing.${skill.standing}`)}</b>{" "}
    {skill.level_label && <small>{say(skill.level_label)}</small>}
  </>
);

interface Props {
  progress: ClassProgress;
  onCell: (pupil: PupilProgress, skill: SkillProgress) => void;
}

export function Grid({ progress, onCell }: Props) {
  const { view } = useBook();
  const skills = skillsIn(progress);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <section class="scrolls book-grid" tabIndex={0} aria-label={t("report.by_skill")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("report.pupil")}</th>
            {skills.map(({ skill, label }) => (
              <th key={skill} scope="col">
                {say(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byName(progress.pupils).map((pupil) => (
            <tr key={pupil.id}>
              <th scope="row">
                <a href={`#/book/${view.id}/reports?pupil=${pupil.id}`}>
                  <bdi>{pupil.name}</bdi>
                </a>
              </th>
              {skills.map(({ skill }) => {
                const own = pupil.skills.find((each) => each.skill === skill);
                return (
                  <td key={skill} class={own && `is-${own.standing}`}>
                    {own && (
                      <button type="button" onClick={() => onCell(pupil, own)}>
                        <Standing skill={own} />
                      </button>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
