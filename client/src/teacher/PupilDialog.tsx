import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, Controls, Member, Supports } from "../api/types";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips, range, Switch, TextField } from "../ui/fields";
import { LanguageField } from "../ui/LanguagePicker";
import { t } from "../wording/text";
import { Code } from "./Invitation";
/** What the teacher can do about one player. */
export function PupilDialog({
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
  const [name, setName] = useState(member.real_name);
  const [offeringLock, setOfferingLock] = useState(false);
  const then = (action: Action) => async (event?: Event) => {
    event?.preventDefault();
    if (await send(action)) onClose();
  };
  const inLobby = view.status === "lobby";
  const tables = controls.seating.length;

  async function remove() {
    if (!(await send({ type: "remove", player }))) return;
    if (view.locked || member.host || member.level) onClose();
    else setOfferingLock(true);
  }
  if (offeringLock) {
    return (
      <Dialog title={t("pupil.lock_title", { name: member.name })} onClose={onClose}>
        <p>{t("pupil.lock_text")}</p>
        <div class="row end">
          <Button next onClick={onClose}>
            {t("pupil.leave_open")}
          </Button>
          <Button kind="primary" icon="lock" onClick={then({ type: "configure", locked: true })}>
            {t("teach.lock")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={member.name} onClose={onClose}>
      {member.doubtful && (
        <div class="remark stack centred">
          <p>{t("pupil.typed", { name: member.real_name })}</p>
          <Button
            kind="primary"
            icon="tick"
            onClick={then({ type: "rename", player, name: member.real_name })}
          >
            {t("pupil.allow")}
          </Button>
        </div>
      )}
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
      {!(member.level || member.host || member.removed) && (
        <details>
          <summary>{t("pupil.supports")}</summary>
          <SupportSwitches
            supports={member.supports}
            onChange={(supports) => send({ type: "support", player, supports })}
          />
        </details>
      )}
      {member.seat_code && (
        <p class="remark stack centred" role="status">
          {t("pupil.seat_code", { name: member.name, code: view.code })} <Code code={member.seat_code} />
        </p>
      )}
      <div class="row">
        {!(member.level || member.host || member.removed || member.seat_code || member.pupil) && (
          <Button onClick={() => send({ type: "hand_over", player })}>{t("pupil.hand_over")}</Button>
        )}
        {member.removed ? (
          <Button kind="primary" onClick={then({ type: "readmit", player })}>
            {t("pupil.readmit")}
          </Button>
        ) : (
          (inLobby || !member.level) && (
            <Button kind="danger" onClick={remove}>
              {t("pupil.remove")}
            </Button>
          )
        )}
      </div>
    </Dialog>
  );
}

export function SupportSwitches({
  supports,
  onChange,
}: {
  supports: Supports;
  onChange: (now: Supports) => void;
}) {
  // A second switch may be tapped before the first change has come back.
  const latest = useRef(supports);
  useEffect(() => {
    latest.current = supports;
  }, [JSON.stringify(supports)]);
  function turn(changes: Partial<Supports>) {
    latest.current = { ...latest.current, ...changes };
    onChange(latest.current);
  }
  return (
    <>
      <p class="tip">{t("pupil.supports_tip")}</p>
      {(["pictures", "read_aloud", "fewer_sums"] as const).map((support) => (
        <Switch
          key={support}
          label={t(`pupil.supports.${support}`)}
          value={Boolean(supports[support])}
          onChange={(on) => turn({ [support]: on })}
        />
      ))}
      <LanguageField
        value={supports.language ?? ""}
        none={t("pupil.language.device")}
        onChange={(language) => turn({ language })}
      />
    </>
  );
}
