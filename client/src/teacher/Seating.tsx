import { useState } from "preact/hooks";
import type { Controls, GameInfo, Level, TablePlan } from "../api/types";
import { LEVELS } from "../device/corners";
import { uiOf } from "../games/registry";
import { OptionsForm } from "../panels/OptionsForm";
import { describeOptions } from "../panels/option-wording";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Chips } from "../ui/fields";
import { t } from "../wording/text";
import { PupilDialog } from "./PupilDialog";
import { Pupils } from "./Pupils";

/** The tables as they will be, for the teacher to change before the start. */
export function Seating({ controls, info }: { controls: Controls; info: GameInfo }) {
  const [open, setOpen] = useState<number | null>(null);
  const chosen = open === null ? undefined : controls.seating[open];
  const { send } = useRoom();
  const [picked, setPicked] = useState<number | null>(null);
  const [editing, setEditing] = useState(false);
  const first = controls.members.find((member) => member.player === picked && !member.removed);
  const member = controls.members.find((each) => each.player === picked);

  function pick(player: number) {
    if (first && player !== picked) send({ type: "swap_players", player: first.player, other: player });
    setPicked(first ? null : player);
  }
  function done() {
    setEditing(false);
    setPicked(null);
  }
  return (
    <>
      <div class="paper row spread swapping">
        <p role="status">{first ? t("teach.swap_with", { name: first.name }) : t("teach.swap_how")}</p>
        {first && <Button onClick={() => setEditing(true)}>{t("teach.swap_more")}</Button>}
      </div>
      {editing && member && <PupilDialog member={member} controls={controls} onClose={done} />}
      <ul class="table-cards">
        {controls.seating.map((_, number) => (
          <li key={number} class="paper table-card">
            <div class="row spread">
              <h2>{t("teach.table", { number: number + 1 })}</h2>
              <Button
                kind="quiet"
                icon="settings"
                label={t("teach.table_setup", { number: number + 1 })}
                onClick={() => setOpen(number)}
              />
            </div>
            <Pupils
              members={controls.members.filter((member) => member.table === number)}
              picking={{ picked, pick }}
            />
          </li>
        ))}
      </ul>
      {chosen && open !== null && (
        <TableDialog table={open} plan={chosen} info={info} onClose={() => setOpen(null)} />
      )}
    </>
  );
}

function TableDialog({
  table,
  plan,
  info,
  onClose,
}: {
  table: number;
  plan: TablePlan;
  info: GameInfo;
  onClose: () => void;
}) {
  const { view, send } = useRoom();
  const [level, setLevel] = useState<Level>("easy");
  const [options, setOptions] = useState(plan.own_options ?? view.plan.options);
  return (
    <Dialog title={t("teach.table_setup", { number: table + 1 })} onClose={onClose}>
      <p>{t("teach.table_options")}</p>
      <p class="tip">{describeOptions(uiOf(info.name), options, view.plan.options)}</p>
      <OptionsForm
        ui={uiOf(info.name)}
        info={info}
        classroom
        options={options}
        onChange={(next) => {
          setOptions(next);
          send({ type: "table_options", table, options: next });
        }}
      />
      <Chips
        label={t("setup.level")}
        value={level}
        choices={LEVELS.map((l) => [l, t(`level.${l}`)])}
        onChange={setLevel}
      />
      <div class="row spread">
        <Button
          icon="robot"
          onClick={() => send({ type: "add_computer", table, level }).then((added) => added && onClose())}
        >
          {t("teach.add_computer")}
        </Button>
        <Button kind="primary" onClick={onClose}>
          {t("page.done")}
        </Button>
      </div>
    </Dialog>
  );
}
