import type { Move, TargetView, Tile, Working } from "../../api/types";
import { chime } from "../../device/sounds";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { signName } from "../../wording/maths";
import { t } from "../../wording/text";
import type { Operation } from "./Deal";
import { NumberCard, SIGNS } from "./Deal";
import { usePicking } from "./picking";
import { ResultEntry } from "./ResultEntry";

interface Props {
  game: TargetView;
  work: Working;
  make: (move: Move) => Promise<boolean>;
}

export const signed = (value: string) => value.replace("-", "−");

/** Two numbers and a sign, tapped in any order, become a new number. */
export function Builder({ game, work, make }: Props) {
  const { picked, tap } = usePicking(work, make);
  const { left, sign, right } = picked;
  const onTap = (tapped: Tile | Operation) => () => {
    chime("tap");
    tap(tapped);
  };

  const hinted = work.hint?.step;
  const hints = (tile: Tile) =>
    hinted && (hinted.type === "merge" ? [hinted.left, hinted.right] : [hinted.tile]).includes(tile.id);
  return (
    <>
      <div class="tiles">
        {work.tiles.map((tile) => (
          <button
            key={`${tile.id}.${tile.value}`}
            type="button"
            class={classes("tile slot", {
              made: !tile.card,
              hinted: hints(tile),
              medium: tile.value.length === 3 && !tile.value.includes("/"),
              long: tile.value.length > 3,
              huge: tile.value.length > 12,
            })}
            aria-pressed={tile.id === left?.id || tile.id === right?.id}
            data-next={work.tiles.length > 1 || undefined}
            disabled={work.asked !== null}
            onClick={onTap(tile)}
          >
            {tile.card ? <NumberCard card={tile.card} /> : <Maths text={signed(tile.value)} />}
          </button>
        ))}
      </div>
      {work.asked !== null && <ResultEntry key={work.asked} game={game} step={work.asked} make={make} />}
      <div class="signs" hidden={work.asked !== null}>
        {game.operations.map((operation) => (
          <button
            key={operation}
            type="button"
            class={classes("button sign", { power: operation === "^" })}
            aria-pressed={operation === sign}
            aria-label={signName(SIGNS[operation])}
            disabled={operation === "!" && Boolean(right)}
            onClick={onTap(operation)}
          >
            {operation !== "^" && SIGNS[operation]}
          </button>
        ))}
      </div>
      <ol class="steps" aria-label={t("target.steps")}>
        {work.steps.map((step, index) => (
          <li key={index}>
            <Maths text={step} />
          </li>
        ))}
        {work.tiles.length > 1 && work.asked === null && (
          <li class="building" aria-hidden="true">
            {[left && signed(left.value), sign && SIGNS[sign], right && signed(right.value)].map(
              (part, index) => (
                <span key={index} class={classes("blank", { filled: part, round: index === 1 })}>
                  <Maths text={part ?? ""} />
                </span>
              ),
            )}
          </li>
        )}
      </ol>
    </>
  );
}
