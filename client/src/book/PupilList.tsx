import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { PupilView } from "../api/types";
import { NameList, useReading } from "../panels/NameList";
import { SupportSwitches } from "../teacher/PupilDialog";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Problem, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Portrait } from "../ui/Portrait";
import { byName, list, t } from "../wording/text";
import { useBook, useChange } from "./context";
import { PasswordInOrder } from "./PasswordInOrder";

export const MOST_PUPILS = 72;

export function PupilList() {
  const { view } = useBook();
  const change = useChange();
  const [open, setOpen] = useState<number | "add" | null>(null);
  const chosen = view.pupils.find(({ id }) => id === open);
  const locked = view.pupils.filter((pupil) => pupil.locked_out).map(({ name }) => name);
  const close = () => setOpen(null);
  return (
    <div class="paper stack">
      <div class="row">
        <a class="button primary" href={`#/book/${view.id}/cards`}>
          <Icon name="print" />
          {t("book.print_cards")}
        </a>
        <Button icon="plus" onClick={() => setOpen("add")}>
          {t("book.add")}
        </Button>
      </div>
      {locked.length > 0 && (
        <div class="row remark">
          <p>{t("book.locked_out", { names: list(locked) })}</p>
          <Button onClick={() => change({ type: "allow_tries" })}>{t("book.allow_tries")}</Button>
        </div>
      )}
      <p class="tip">{t("book.tap_a_name")}</p>
      <ul class="name-cloud">
        {byName(view.pupils).map(({ id, name, portrait }) => (
          <li key={id}>
            <Button onClick={() => setOpen(id)}>
              <Portrait number={portrait} />
              <bdi>{name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      {chosen && <Details pupil={chosen} onClose={close} />}
      {open === "add" && <Add onClose={close} />}
    </div>
  );
}

function Add({ onClose }: { onClose: () => void }) {
  const { view, change } = useBook();
  const [names, setNames] = useState("");
  const reading = useReading(names);
  const { attempt, problem } = useAttempt();
  return (
    <Dialog title={t("book.add")} onClose={onClose}>
      <form class="stack" onSubmit={attempt(() => change({ type: "add_pupils", names }).then(onClose))}>
        <TextField label={t("book.names")} rows={3} required next value={names} onChange={setNames} />
        <NameList reading={reading} most={MOST_PUPILS - view.pupils.length} />
        <Problem text={problem} />
        <Button kind="primary">{t("book.add")}</Button>
      </form>
    </Dialog>
  );
}

function Details({ pupil, onClose }: { pupil: PupilView; onClose: () => void }) {
  const { view } = useBook();
  const change = useChange();
  const [name, setName] = useState(pupil.name);
  const [asking, setAsking] = useState<"delete_pupil" | "new_card" | null>(null);
  const edit = { type: "edit_pupil" as const, pupil: pupil.id };
  async function rename(event: Event) {
    event.preventDefault();
    if (await change({ ...edit, name })) onClose();
  }
  if (asking) {
    return (
      <Confirm
        title={t(`book.${asking}.title`, { name: pupil.name })}
        text={t(`book.${asking}.text`)}
        yes={t(`book.${asking}`)}
        onYes={() => change({ type: asking, pupil: pupil.id })}
        onClose={() => setAsking(null)}
      />
    );
  }
  return (
    <Dialog title={pupil.name} onClose={onClose}>
      <form class="row bottom" onSubmit={rename}>
        <TextField label={t("pupil.name")} value={name} onChange={setName} />
        <Button>{t("pupil.rename")}</Button>
      </form>
      <SupportSwitches supports={pupil.supports} onChange={(supports) => change({ ...edit, supports })} />
      <details>
        <summary>{t("book.their_pictures")}</summary>
        <PasswordInOrder password={pupil.password} />
        <div class="row">
          <a class="button" href={`#/book/${view.id}/cards?pupil=${pupil.id}`}>
            {t("book.print_card")}
          </a>
          <Button onClick={() => setAsking("new_card")}>{t("book.new_card")}</Button>
        </div>
      </details>
      <div class="row spread">
        <Button kind="danger" icon="bin" onClick={() => setAsking("delete_pupil")}>
          {t("book.delete_pupil")}
        </Button>
        <Button kind="primary" onClick={name === pupil.name ? onClose : rename}>
          {t("page.done")}
        </Button>
      </div>
    </Dialog>
  );
}
