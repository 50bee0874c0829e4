import type { NastyView, TableView } from "../../api/types";
import type { TableProps } from "../../table/game";
import { Guide, Prompt } from "../../table/Prompt";
import { winnersOf } from "../../table/RoundResults";
import { about, nameOf } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { list, t } from "../../wording/text";
import { Board, SIDE_BY_SIDE, Squares } from "./Board";
import { Die, dieLabel } from "./Die";
import { Target } from "./Target";

const COMMONEST = 6;

export const RolledDie = ({ game }: { game: NastyView }) => (
  <span class="roller" data-spot="die" role="img" aria-label={dieLabel(game.digit)}>
    <Die key={game.event_count} digit={game.digit} kind={game.options.die} />
  </span>
);

/** One die for all. On a shared screen, people place the digit one after another. */
export function SameRoll({ table, game }: TableProps<NastyView>) {
  const own = table.holder ?? (table.mine[0] as number);
  const yours = table.waiting_on.includes(own);
  const crowd = game.boards.length > SIDE_BY_SIDE;
  const seats = crowd ? [own] : game.boards.map((_, seat) => seat);
  const waiting = crowd
    ? progress(table)
    : t("results.waiting", { names: list(table.waiting_on.map((seat) => nameOf(table, seat))) });
  return (
    <div class={classes("nasty", { pair: seats.length < 3 })} style={{ "--squares": game.options.squares }}>
      <Target game={game} />
      <div class="turn">
        <RolledDie game={game} />
        <Prompt
          key={game.event_count}
          yours={yours}
          text={yours ? about(table, own, "nasty.prompt.must_keep", { digit: game.digit ?? "" }) : waiting}
        />
      </div>
      <div class="boards">
        {seats.map((seat) => (
          <Board key={seat} table={table} game={game} seat={seat} front={seat === own} />
        ))}
      </div>
      <Guide text={t("nasty.guide.same_roll", { where: t(`nasty.guide.where.${game.options.goal}`) })} />
    </div>
  );
}

function progress({ seats, waiting_on }: TableView): string {
  const count = seats.filter((seat) => !seat.removed).length;
  return t("nasty.placed_so_far", {
    placed: count - waiting_on.filter((seat) => !seats[seat]?.removed).length,
    count,
  });
}

/** For the wall: the roll, and what the class has made of the rolls so far, with no names. */
export function WholeClass({ table, game }: TableProps<NastyView>) {
  const counts = new Map<string, number[]>();
  for (const [seat, { digits }] of game.boards.entries()) {
    if (!table.seats[seat]?.removed) counts.set(digits.join(), [...(counts.get(digits.join()) ?? []), seat]);
  }
  const won = (seats: number[]) => Number(seats.some((seat) => game.winners.includes(seat)));
  const alike = [...counts.values()]
    .sort((one, other) => won(other) - won(one) || other.length - one.length)
    .slice(0, COMMONEST);
  return (
    <div class="whole-class">
      <Target game={game} />
      {game.winners.length > 0 && <p class="lead centred">{winnersOf(table, game.winners)}</p>}
      {game.phase === "place" && (
        <div class="turn">
          <RolledDie game={game} />
          <p class="lead">{progress(table)}</p>
        </div>
      )}
      <ul>
        {alike.map(([seat = 0, ...others]) => {
          const board = game.boards[seat];
          return (
            <li key={seat}>
              {board && <Squares board={board} decimals={game.options.decimals} />}
              {game.winners.includes(seat) && <Icon name="crown" />}
              {t("nasty.with_this_board", { count: others.length + 1 })}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
