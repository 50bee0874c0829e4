import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Pass } from "../api/http";
import { server } from "../api/server";
import type { GameInfo, Options, Plan } from "../api/types";
import { uiOf } from "../games/registry";
import { OptionsForm, presetOptions } from "../panels/OptionsForm";
import { Passphrase } from "../panels/Passphrase";
import { Button } from "../ui/Button";
import { Chips, counted, Problem } from "../ui/fields";
import { t } from "../wording/text";
import { ReadyLessons } from "./lessons";

const WHOLE_CLASS = 0;
const LARGEST_TABLE = 4;

interface Props {
  games: GameInfo[];
  current?: Plan | undefined;
  action: string;
  onPlan: (plan: Plan) => Promise<void>;
  /** Opens a room straight at the front, with nobody joined. */
  onFront?: (plan: Plan) => Promise<void>;
  /** The room that is being planned, if it is open already. */
  room?: Pass | undefined;
}

export function PlanForm({ games, current, action, onPlan, onFront, room }: Props) {
  const fresh = (info: GameInfo, table_size = LARGEST_TABLE): Plan => ({
    game: info.name,
    options: presetOptions(info, true),
    table_size: Math.min(table_size, info.most_seats),
    whole_class: false,
  });
  const [plan, setPlan] = useState(current ?? fresh(games[0] as GameInfo));
  const { attempt, problem } = useAttempt();
  const info = games.find((game) => game.name === plan.game) as GameInfo;
  const ui = uiOf(plan.game);
  const sizes = counted(2, Math.min(LARGEST_TABLE, info.most_seats));
  if (info.whole_class_options) sizes.push([WHOLE_CLASS, t("teach.whole_class")]);
  const suitsAll = (options: Options) =>
    Object.entries(info.whole_class_options ?? {}).every(([key, value]) => options[key] === value);

  return (
    <form class="stack" onSubmit={attempt(() => onPlan(plan))}>
      <Chips
        label={t("teach.game")}
        value={info}
        choices={games.map((game) => [game, t(`${uiOf(game.name).prefix}.name`)])}
        tip={t(`${ui.prefix}.topic`)}
        onChange={(game) => setPlan(fresh(game, plan.table_size))}
      />
      {!server.onDevice && (
        <Chips
          label={t("teach.table_size")}
          value={plan.whole_class ? WHOLE_CLASS : plan.table_size}
          choices={sizes}
          onChange={(size) =>
            setPlan({
              ...plan,
              whole_class: size === WHOLE_CLASS,
              table_size: size || plan.table_size,
              options: { ...plan.options, ...(size === WHOLE_CLASS && info.whole_class_options) },
            })
          }
        />
      )}
      <OptionsForm
        ui={ui}
        info={info}
        classroom
        options={plan.options}
        onChange={(options) =>
          setPlan({ ...plan, options, whole_class: plan.whole_class && suitsAll(options) })
        }
      />
      {ui.teaching && (
        <details>
          <summary>{t("lesson.ready")}</summary>
          <ReadyLessons ui={ui} room={room} brief />
        </details>
      )}
      <div class="launch">
        {!current && <Passphrase />}
        <Problem text={problem} />
        <Button kind="primary">{action}</Button>
        {onFront && ui.teaching && (
          <Button icon="screen" onClick={attempt(() => onFront(plan))}>
            {t("front.title")}
          </Button>
        )}
      </div>
    </form>
  );
}
