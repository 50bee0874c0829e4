import { useLayoutEffect, useRef } from "preact/hooks";
import type { NastyOptions, NastyView } from "../../api/types";
import { useMoves } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Guide, Prompt } from "../../table/Prompt";
import { about, nameOf } from "../../table/seats";
import { classes } from "../../ui/classes";
import { t } from "../../wording/text";
import { BigDie, forWhiteboards } from "./BigDie";
import { Board, SIDE_BY_SIDE } from "./Board";
import { Die, dieLabel } from "./Die";
import { SameRoll } from "./SameRoll";
import { Target } from "./Target";

export function Table(props: TableProps<NastyView>) {
  if (forWhiteboards(props.table, props.game)) return <BigDie {...props} />;
  return props.game.phase === "place" ? <SameRoll {...props} /> : <InTurn {...props} />;
}

function InTurn({ table, game }: TableProps<NastyView>) {
  const { offer } = useMoves();
  const roll = offer("roll");
  const yours = table.mine.includes(game.actor);
  const phase = game.phase as "roll" | "decide" | "passed";
  const step = !yours ? "watch" : phase !== "decide" ? phase : choiceOf(offer("place"), offer("give"));
  const values = { digit: game.digit ?? "", giver: nameOf(table, game.roller) };
  const prompt = about(
    table,
    game.actor,
    step === "watch" ? `nasty.watch.${phase}` : `nasty.prompt.${step}`,
    values,
  );
  const front = table.mine.length === 1 ? (table.mine[0] as number) : game.actor;
  const crowd = game.boards.length > SIDE_BY_SIDE;
  // In a crowd every board keeps its place in the grid, and the one in play is shown large as well.
  const seats = game.boards
    .map((_, seat) => seat)
    .filter((seat) => !crowd || table.mine.length > 1 || seat !== front);
  const shared = { table, game };
  // A move on a board far down the page is followed by one at the top.
  const turn = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    turn.current?.scrollIntoView({ block: "nearest" });
    turn.current?.previousElementSibling?.scrollIntoView({ block: "nearest" }); // the target
  }, [yours && game.event_count]);
  return (
    <div
      class={classes("nasty", { crowd, pair: seats.length === 2 })}
      style={{ "--squares": game.options.squares }}
    >
      <Target game={game} />
      <div class="turn" ref={turn}>
        <button
          type="button"
          class={classes("roller", { inviting: roll })}
          data-spot="die"
          data-next
          disabled={!roll}
          onClick={roll}
          aria-label={dieLabel(game.digit)}
        >
          <Die key={game.event_count} digit={game.digit} kind={game.options.die} />
          {roll && <span>{t("nasty.roll")}</span>}
        </button>
        <Prompt yours={yours} text={prompt} />
      </div>
      {crowd && <Board {...shared} seat={front} front />}
      <div class="boards">
        {seats.map((seat) => (
          <Board key={seat} {...shared} seat={seat} front={!crowd && seat === front} small={crowd} />
        ))}
      </div>
      <Guide text={guide(game.options, step, crowd)} />
    </div>
  );
}

type Step = "watch" | "roll" | "passed" | ReturnType<typeof choiceOf>;

function guide({ style, goal }: NastyOptions, step: Step, crowd: boolean): string {
  const where = t(`nasty.guide.where.${goal}`);
  if (style === "nice") {
    return t(step === "roll" || step === "watch" ? `nasty.guide.nice_${step}` : "nasty.guide.same_roll", {
      where,
    });
  }
  return t(`nasty.guide.${step}`, {
    give: t(crowd ? "nasty.guide.gift" : "nasty.guide.give"),
    tip: t(`nasty.option.goal.${goal}.tip`, { style }),
    where,
  });
}

const choiceOf = (keep: unknown, give: unknown) =>
  keep && !give ? "must_keep" : give && !keep ? "must_pass" : "decide";
