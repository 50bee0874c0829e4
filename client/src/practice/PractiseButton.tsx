import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Aim, ClassKey } from "../api/types";
import { inBook } from "../device/books";
import { cornerNamed, corners } from "../device/corners";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/toast";
import { byName, list, t } from "../wording/text";
import { startPractice, worksheetAddress } from "./aims";

export interface Learner {
  /** In the class book, or 0 for somebody who is not in one. */
  id: number;
  name: string;
  aim: Aim;
}

/** What can be done with practice besides printing it. */
export interface Setting {
  /** It can be set in this class book. */
  book?: ClassKey | undefined;
  /** It can be done on this device. */
  here?: boolean;
  onSet?: () => void;
}

interface Props extends Setting {
  title: string;
  pupils: Learner[];
}

export function PractiseButton(props: Props) {
  const [open, setOpen] = useState(false);
  if (!props.pupils.length) return null;
  return (
    <>
      <Button
        icon="pencil"
        label={t("practice.this_named", { what: props.title })}
        onClick={() => setOpen(true)}
      >
        {t("practice.this")}
      </Button>
      {open && <PractiseDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

interface DialogProps extends Props {
  onClose: () => void;
  /** Who is picked to begin with, if not everyone. */
  picked?: number[];
  children?: ComponentChildren;
}

export function PractiseDialog({ title, pupils, book, here, onSet, onClose, picked, children }: DialogProps) {
  const enrolled = book ? pupils.filter(({ id }) => id) : [];
  const [ids, setIds] = useState(picked ?? enrolled.map(({ id }) => id));
  const chosen = enrolled.filter(({ id }) => ids.includes(id));
  const { attempt, problem } = useAttempt();
  // One sheet serves them all, so it starts where the least sure of them is.
  const [easiest] = [...(chosen.length ? chosen : pupils)].sort((a, b) => a.aim.level - b.aim.level);
  const set = attempt(async () => {
    const body = { pupils: chosen.map(({ id, aim }) => ({ pupil: id, aim })) };
    await inBook(book as ClassKey, "/practice", { body });
    toast(t("practice.is_set", { names: list(chosen.map(({ name }) => name)) }));
    onSet?.();
    onClose();
  });
  const toggle = (id: number) => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
  return (
    <Dialog wide={pupils.length > 12} title={title} onClose={onClose}>
      {children}
      <p>{t(enrolled.length ? "practice.about_set" : "practice.about")}</p>
      {enrolled.length > 0 && <NameToggles pupils={enrolled} ids={ids} toggle={toggle} />}
      {enrolled.length > 4 && chosen.length < enrolled.length && (
        <Button kind="quiet" onClick={() => setIds(enrolled.map(({ id }) => id))}>
          {t("practice.everyone")}
        </Button>
      )}
      <Problem text={problem} />
      <div class="row end">
        {easiest && (
          <a class="button" href={worksheetAddress(easiest.aim)}>
            <Icon name="print" />
            {t("practice.worksheet")}
          </a>
        )}
        {enrolled.length > 0 && (
          <Button kind="primary" next disabled={!chosen.length} onClick={set}>
            {t("practice.set", { count: chosen.length })}
          </Button>
        )}
        {here && easiest && (
          <Button
            kind="primary"
            icon="play"
            next
            onClick={() =>
              startPractice(
                easiest.aim,
                (easiest.name && cornerNamed(easiest.name)?.id) || corners.get().current,
              )
            }
          >
            {t("practice.start")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

interface TogglesProps {
  pupils: { id: number; name: string; note?: string | undefined }[];
  ids: number[];
  toggle: (id: number) => void;
}

export const NameToggles = ({ pupils, ids, toggle }: TogglesProps) => (
  <ul class="name-cloud">
    {byName(pupils).map(({ id, name, note }) => (
      <li key={id}>
        <Button
          pressed={ids.includes(id)}
          icon={ids.includes(id) ? "tick" : "plus"}
          onClick={() => toggle(id)}
        >
          <bdi>{name}</bdi>
          {note && <bdi class="badge">{note}</bdi>}
        </Button>
      </li>
    ))}
  </ul>
);
