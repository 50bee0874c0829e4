import { useState } from "preact/hooks";
import { useGames } from "../api/hooks";
import type { Controls, Plan } from "../api/types";
import { uiOf } from "../games/registry";
import { describeOptions } from "../panels/option-wording";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { TEACHER } from "../wording/names";
import { t } from "../wording/text";
import { Invitation } from "./Invitation";
import { NobodyThrough } from "./NobodyThrough";
import { PlanForm } from "./PlanForm";
import { Missing, Register } from "./Pupils";
import { Seating } from "./Seating";
import { FrontButton } from "./wall/FrontDialog";

// After "Another game", the choice of game opens by itself, once.
let planned = 0;

/** The teacher's screen before a game. */
export function Waiting({ controls }: { controls: Controls }) {
  const { view, pass, send } = useRoom();
  const games = useGames();
  const [planning, setPlanning] = useState(view.match > 0 && view.match !== planned);
  planned = view.match;
  const { plan } = view;
  const ui = uiOf(plan.game);
  const info = games?.find((game) => game.name === plan.game);
  const here = view.lobby.length;
  const unseated = controls.members.filter((member) => member.table === null || plan.whole_class);
  const arranged = controls.seating.length > 0 && !plan.whole_class;
  const replan = async (next: Plan) => {
    if (await send({ type: "plan", ...next })) setPlanning(false);
  };
  return (
    <div class="stack">
      <Invitation />
      <NobodyThrough />
      <div class="paper row spread plan">
        <p>
          <b>{t(`${ui.prefix}.name`)}</b>
          <small>
            {[
              plan.whole_class ? t("teach.whole_class") : t("teach.tables_of", { size: plan.table_size }),
              info && describeOptions(ui, plan.options, info.defaults),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </p>
        <Button onClick={() => setPlanning(true)}>{t("teach.change")}</Button>
        <FrontButton />
        <Button
          kind="primary"
          icon="play"
          disabled={!here}
          onClick={() => send({ type: "start", carry_totals: false })}
        >
          {t("teach.start")}
        </Button>
      </div>
      <div class="paper stack">
        <div class="row spread">
          <h2 aria-live="polite">{t("lobby.here", { count: here })}</h2>
          <Switch
            label={t("teach.playing_too")}
            value={Boolean(view.you && !view.you.removed)}
            onChange={(on) =>
              send({
                type: "host_plays",
                name: on ? (controls.members.find(({ host }) => host)?.real_name ?? TEACHER) : null,
              })
            }
          />
          {!plan.whole_class && (
            <Button icon="people" disabled={!here} onClick={() => send({ type: "shuffle_seats" })}>
              {t(arranged ? "teach.shuffle" : "teach.arrange")}
            </Button>
          )}
        </div>
        {(!arranged || unseated.length > 0) && (
          <p class="tip">
            {t(here ? "teach.tap_a_name" : controls.book ? "book.nobody_yet" : "teach.nobody_yet")}
          </p>
        )}
        <Register members={unseated} />
        <Missing />
      </div>
      {arranged && info && <Seating controls={controls} info={info} />}
      {planning && games && (
        <Dialog title={t("teach.change")} onClose={() => setPlanning(false)}>
          <PlanForm games={games} current={plan} action={t("page.done")} onPlan={replan} room={pass} />
        </Dialog>
      )}
    </div>
  );
}
