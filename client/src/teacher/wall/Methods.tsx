import { useState } from "preact/hooks";
import { useFetched } from "../../api/hooks";
import { inRoom } from "../../api/http";
import type { MethodView } from "../../api/types";
import { useRoom } from "../../table/context";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Chips, Switch } from "../../ui/fields";
import { Maths } from "../../ui/Maths";
import { withOwnNames } from "../../wording/names";
import { list, say, t } from "../../wording/text";

const REFRESH_MS = 2000;
const SIDE_BY_SIDE = 3;

const Lines = ({ lines }: { lines: string[] }) => (
  <span class="lines">
    {lines.map((line, index) => (
      <Maths key={index} text={line} />
    ))}
  </span>
);

/** The same in every language. */
const puzzleOf = ({ puzzle }: MethodView) => JSON.stringify(puzzle);

/** The class's different ways with each deal, from which the teacher picks some for the wall. */
export function MethodPicker() {
  const { pass, send } = useRoom();
  const methods = withOwnNames(useFetched(() => inRoom<MethodView[]>(pass, "/methods"), pass, REFRESH_MS));
  const [chosen, setChosen] = useState<string | null>(null);
  const [picked, setPicked] = useState<string[]>([]);
  const [named, setNamed] = useState(false);
  if (!methods) return null;
  if (!methods.length) return <p class="paper lead centred">{t("methods.none")}</p>;

  const puzzles = new Map(methods.map((method) => [puzzleOf(method), say(method.puzzle)]));
  const puzzle = chosen ?? puzzleOf(methods[0] as MethodView);
  const shown = methods.filter((method) => puzzleOf(method) === puzzle);
  const ids = picked.filter((id) => shown.some((method) => method.id === id));
  function toggle(id: string) {
    setChosen(puzzle); // so that the next deal's do not take their place in mid-choice
    setPicked(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id].slice(-SIDE_BY_SIDE));
  }

  return (
    <div class="paper stack">
      <h2>{puzzles.get(puzzle)}</h2>
      <p class="tip">{t("methods.how", { count: SIDE_BY_SIDE })}</p>
      <ul class="method-list">
        {shown.map(({ id, lines, count, slip, names }) => (
          <li key={id}>
            <Button pressed={ids.includes(id)} onClick={() => toggle(id)}>
              <span class={classes("badge", { warning: slip })}>
                {t(slip ? "methods.slip_count" : "methods.count", { count })}
              </span>
              <Lines lines={lines} />
              {named && !slip && <small>{list(names, 3)}</small>}
            </Button>
          </li>
        ))}
      </ul>
      {puzzles.size > 1 && (
        <details>
          <summary>{t("methods.other_deals")}</summary>
          <Chips label={t("methods.deal")} value={puzzle} choices={[...puzzles]} onChange={setChosen} />
        </details>
      )}
      <div class="row spread actions">
        <Switch label={t("methods.named")} value={named} onChange={setNamed} />
        <Button
          kind="primary"
          icon="screen"
          disabled={!ids.length}
          onClick={() => send({ type: "methods", ids, named })}
        >
          {t("methods.show")}
        </Button>
      </div>
    </div>
  );
}

export const ShownMethods = ({ methods }: { methods: MethodView[] }) => (
  <div class="on-wall">
    <h2 class="centred">{methods[0] && say(methods[0].puzzle)}</h2>
    <ul class="shown-methods">
      {methods.map(({ id, lines, slip, names }, index) => (
        <li key={id} class="paper stack centred">
          <h3>
            {slip
              ? t("methods.slip")
              : names.length
                ? list(names, 3)
                : t("methods.way", { number: index + 1 })}
          </h3>
          <Lines lines={lines} />
        </li>
      ))}
    </ul>
  </div>
);
