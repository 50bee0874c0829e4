import { useState } from "preact/hooks";
import type { Action, Controls, Member } from "../api/types";
import { useRoom } from "../table/context";
import { Offline, Token } from "../table/seats";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips, range, TextField } from "../ui/fields";
import { byName, t } from "../wording/text";
import { Code } from "./Invitation";

/** Players as buttons, each opening what the teacher can do about them. */
export function Pupils({ members }: { members: Member[] }) {
  const controls = useRoom().view.controls as Controls;
  const [open, setOpen] = useState<number | null>(null);
  const chosen = controls.members.find((member) => member.player === open);
  return (
    <>
      <ul class="name-cloud">
        {byName(members).map((member) => (
          <li key={member.player}>
            <Button onClick={() => setOpen(member.player)}>
              <Token name={member.name} colour={member.player} computer={Boolean(member.level)} />
              <bdi>{member.name}</bdi>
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
export function Register({ members }: { members: Member[] }) {
  const removed = useRoom().view.controls?.members.filter((member) => member.removed && !member.host) ?? [];
  return (
    <>
      <Pupils members={members.filter((member) => !member.removed)} />
      {removed.length > 0 && (
        <details>
          <summary>{t("pupil.removed", { count: removed.length })}</summary>
          <Pupils members={removed} />
        </details>
      )}
    </>
  );
}

function PupilDialog({
  member,
  controls,
  onClose,
}: {
  member: Member;
  controls: Controls;
  onClose: () => void;
}) {
  const { view, send } = useRoom();
  const { player } = member;
  const [name, setName] = useState(member.name);
  const then = (action: Action) => async (event?: Event) => {
    event?.preventDefault();
    if (await send(action)) onClose();
  };
  const inLobby = view.status === "lobby";
  const tables = controls.seating.length;
  return (
    <Dialog title={member.name} onClose={onClose}>
      <form class="row bottom" onSubmit={then({ type: "rename", player, name })}>
        <TextField label={t("pupil.name")} value={name} onChange={setName} />
        <Button>{t("pupil.rename")}</Button>
      </form>
      {inLobby && tables > 0 && !member.removed && (
        <Chips<number | null>
          label={t("pupil.table")}
          value={member.table}
          choices={range(0, tables).map((table) => [
            table,
            table < tables ? String(table + 1) : t("pupil.new_table"),
          ])}
          onChange={(table) => table !== null && then({ type: "move_player", player, table })()}
        />
      )}
      {member.seat_code && (
        <p class="remark stack centred" role="status">
          {t("pupil.seat_code", { name: member.name, code: view.code })} <Code code={member.seat_code} />
        </p>
      )}
      <div class="row">
        {!(member.level || member.host || member.removed || member.seat_code) && (
          <Button onClick={() => send({ type: "hand_over", player })}>{t("pupil.hand_over")}</Button>
        )}
        {member.removed ? (
          <Button kind="primary" onClick={then({ type: "readmit", player })}>
            {t("pupil.readmit")}
          </Button>
        ) : (
          (inLobby || !member.level) && (
            <Button kind="danger" onClick={then({ type: "remove", player })}>
              {t("pupil.remove")}
            </Button>
          )
        )}
      </div>
    </Dialog>
  );
}
