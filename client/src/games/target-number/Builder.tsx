import type { Move, TargetView, Tile, Working } from "../../api/types";
import { chime } from "../../device/sounds";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { signName } from "../../wording/maths";
import { written } from "../../wording/notation";
import { t } from "../../wording/text";
import type { Operation } from "./Deal";
import { SIGNS } from "./Deal";
import { usePicking } from "./picking";
import { ResultEntry } from "./ResultEntry";
import { signed, TileFace, Tiles, tileClasses } from "./Tiles";

interface Props {
  game: TargetView;
  work: Working;
  make: (move: Move) => Promise<boolean>;
}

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
      <Tiles game={game} asking={work.asked !== null}>
        {work.tiles.map((tile) => (
          <button
            key={`${tile.id}.${tile.value}`}
            type="button"
            class={classes(tileClasses(tile), { hinted: hints(tile) })}
            aria-pressed={tile.id === left?.id || tile.id === right?.id}
            data-next={work.tiles.length > 1 || undefined}
            disabled={work.asked !== null}
            onClick={onTap(tile)}
          >
            <TileFace game={game} tile={tile} />
          </button>
        ))}
      </Tiles>
      {work.asked !== null && (
        <ResultEntry key={work.asked} game={game} work={work} step={work.asked} make={make} />
      )}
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
            {operation !== "^" && written(SIGNS[operation])}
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
