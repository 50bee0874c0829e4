import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Guest } from "../api/types";
import { inBook } from "../device/books";
import { NameToggles } from "../practice/PractiseButton";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { dated, t } from "../wording/text";
import { useBook } from "./context";

/** Work by children who typed a name, waiting to be given to a pupil. */
export function Guests({ guests, onGiven }: { guests: Guest[]; onGiven: () => Promise<void> }) {
  const [open, setOpen] = useState<Guest | null>(null);
  return (
    <>
      {guests.map((guest) => (
        <div key={guest.id} class="row spread remark screen-only">
          <p>{t("guest.worked", { name: guest.name, count: guest.answers, date: dated(guest.day) })}</p>
          <Button onClick={() => setOpen(guest)}>{t("guest.whose")}</Button>
        </div>
      ))}
      {open && <Whose guest={open} onGiven={onGiven} onClose={() => setOpen(null)} />}
    </>
  );
}

interface Props {
  guest: Guest;
  onGiven: () => Promise<void>;
  onClose: () => void;
}

function Whose({ guest, onGiven, onClose }: Props) {
  const { view, held } = useBook();
  const [id, setId] = useState(
    view.pupils.find(({ name }) => name.toLowerCase() === guest.name.toLowerCase())?.id,
  );
  const chosen = view.pupils.find((pupil) => pupil.id === id);
  const { attempt, problem } = useAttempt();
  const [deleting, setDeleting] = useState(false);
  const give = (pupil: number | null) =>
    attempt(() =>
      inBook(held, "/guests", { body: { guest: guest.id, pupil } })
        .finally(onGiven)
        .then(onClose),
    );
  if (deleting) {
    return (
      <Confirm
        title={t("guest.delete.title", { name: guest.name })}
        text={t("guest.delete.text")}
        yes={t("guest.delete")}
        onYes={() => give(null)(new Event("submit"))}
        onClose={() => setDeleting(false)}
      />
    );
  }
  return (
    <Dialog wide title={t("guest.title", { name: guest.name })} onClose={onClose}>
      <NameToggles pupils={view.pupils} ids={id ? [id] : []} toggle={setId} />
      <p class="tip">{t("guest.new_pupil")}</p>
      <Problem text={problem} />
      <div class="row spread">
        <Button kind="danger" icon="bin" onClick={() => setDeleting(true)}>
          {t("guest.delete")}
        </Button>
        {chosen && (
          <Button kind="primary" onClick={give(chosen.id)}>
            {t("guest.give", { name: chosen.name })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
