import { useState } from "preact/hooks";
import type { Controls, Member } from "../api/types";
import { useRoom } from "../table/context";
import { Offline, Token } from "../table/seats";
import { Button } from "../ui/Button";
import { byName, list, t } from "../wording/text";
import { PupilDialog } from "./PupilDialog";

interface Props {
  members: Member[];
  /** On a screen that the teacher has been told to keep off the projector, so real names can be shown. */
  privately?: boolean | undefined;
  /** In place of opening the dialog. */
  picking?: { picked: number | null; pick: (player: number) => void };
}

/** Players as buttons, each opening what the teacher can do about them. */
export function Pupils({ members, privately, picking }: Props) {
  const controls = useRoom().view.controls as Controls;
  const [open, setOpen] = useState<number | null>(null);
  const chosen = controls.members.find((member) => member.player === open);
  return (
    <>
      <ul class="name-cloud">
        {byName(members).map((member) => (
          <li key={member.player}>
            <Button
              pressed={picking && picking.picked === member.player}
              onClick={() => (picking?.pick ?? setOpen)(member.player)}
            >
              <Token
                name={member.name}
                player={member.player}
                level={member.level}
                character={member.character}
              />
              <bdi>{member.name}</bdi>
              {privately && member.real_name !== member.name && <bdi class="badge">{member.real_name}</bdi>}
              {member.doubtful && <span class="badge warning">{t("pupil.doubtful")}</span>}
              {controls.book && !(member.pupil || member.level || member.host) && (
                <span class="badge">{t("pupil.guest")}</span>
              )}
              {member.level && <span class="badge">{t(`level.${member.level}`)}</span>}
              {member.offline && !member.removed && <Offline />}
            </Button>
          </li>
        ))}
      </ul>
      {chosen && <PupilDialog member={chosen} controls={controls} onClose={() => setOpen(null)} />}
    </>
  );
}

/** Everyone in the room, with those removed kept out of sight until asked for. */
export function Register({ members, privately }: Props) {
  const removed = useRoom().view.controls?.members.filter((member) => member.removed && !member.host) ?? [];
  return (
    <>
      <Pupils members={members.filter((member) => !member.removed)} privately={privately} />
      {removed.length > 0 && (
        <details>
          <summary>{t("pupil.removed", { count: removed.length })}</summary>
          <Pupils members={removed} privately={privately} />
        </details>
      )}
    </>
  );
}

/** Whom the class book expects, and has not come in. */
export function Missing() {
  const { book, missing, generated_names } = useRoom().view.controls as Controls;
  if (!book) return null;
  if (!missing.length) return <p class="tip">{t("teach.all_here")}</p>;
  // With made-up names on, the real ones must not reach the wall unasked.
  return (
    <details open={!generated_names}>
      <summary>{t("teach.missing", { count: missing.length })}</summary>
      <p>
        {list(
          byName(missing.map((name) => ({ name }))).map(({ name }) => name),
          missing.length,
        )}
      </p>
    </details>
  );
}
