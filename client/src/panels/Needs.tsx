import "./summary.css";
import "@python/wording/en/summary.ftl";
import type { Need, PupilInNeed } from "../api/types";
import { PractiseButton, type Setting } from "../practice/PractiseButton";
import { Maths } from "../ui/Maths";
import { say } from "../wording/text";

interface Props extends Setting {
  needs: Need[];
  /** A child's id in the class book, where the needs name them otherwise. */
  idOf?: (pupil: PupilInNeed) => number;
}

/** Groups to take aside, each with what to try and practice to set. */
export const Needs = ({ needs, idOf = ({ id }) => id, ...setting }: Props) => (
  <ul class="needs">
    {needs.map((need) => (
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
        <div class="row">
          <PractiseButton
            {...setting}
            title={say(need.label)}
            pupils={need.pupils.flatMap((pupil) =>
              pupil.practice ? [{ id: idOf(pupil), name: pupil.name, aim: pupil.practice.aim }] : [],
            )}
          />
        </div>
      </li>
    ))}
  </ul>
);
