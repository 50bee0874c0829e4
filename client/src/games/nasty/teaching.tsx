import "./index"; // for its styles and wording, which these add to
import "./wall.css";
import "@python/games/nasty/wording/teaching.ftl";
import type { NastyOptions, NastyView } from "../../api/types";
import { placeName } from "../../sums/places";
import type { SetupProps, TableProps, TeachingUi } from "../../table/game";
import { winnersOf } from "../../table/RoundResults";
import { about } from "../../table/seats";
import { classes } from "../../ui/classes";
import { range } from "../../ui/fields";
import { shown } from "../../wording/language";
import { plainDigits } from "../../wording/notation";
import { t } from "../../wording/text";
import { BigDie, forWhiteboards } from "./BigDie";
import { Board, SIDE_BY_SIDE } from "./Board";
import { placeOf } from "./places";
import { RolledDie, WholeClass } from "./SameRoll";
import { Target } from "./Target";

type Row = (number | null)[];

function Large({ table, game }: TableProps<NastyView>) {
  if (forWhiteboards(table, game)) return <BigDie table={table} game={game} />;
  if (game.boards.length > SIDE_BY_SIDE) {
    return (
      <div class="paper">
        <WholeClass table={table} game={game} />
      </div>
    );
  }
  const { phase, actor, digit, winners } = game;
  const seats = game.boards.map((_, seat) => seat);
  return (
    <div class={classes("nasty", { pair: seats.length < 3 })} style={{ "--squares": game.options.squares }}>
      <Target game={game} />
      <div class="turn">
        {phase !== "results" && phase !== "over" && <RolledDie game={game} />}
        <p class="prompt">
          {phase === "results" || phase === "over"
            ? winnersOf(table, winners)
            : about(table, actor, `nasty.watch.${phase}`, { digit: digit ?? "" })}
        </p>
      </div>
      <div class="boards">
        {seats.map((seat) => (
          <Board key={seat} table={table} game={game} seat={seat} front />
        ))}
      </div>
    </div>
  );
}

interface DigitProps {
  label: string;
  digit: number | null;
  change: (digit: number | null) => void;
}

function DigitBox({ label, digit, change }: DigitProps) {
  function write({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    box.value = plainDigits(box.value).replace(/\D/g, "").slice(-1);
    change(box.value ? Number(box.value) : null);
  }
  return (
    <input
      type="text"
      class="setup-digit"
      inputMode="numeric"
      aria-label={label}
      value={digit ?? ""}
      onInput={write}
    />
  );
}

function SetupFields({ options, setup, change }: SetupProps) {
  const { boards, digit } = setup as { boards: Row[]; digit: number | null };
  const write = (side: number, square: number) => (digit: number | null) =>
    change({
      ...setup,
      boards: boards.map((row, at) =>
        row.map((each, place) => (at === side && place === square ? digit : each)),
      ),
    });
  return (
    <>
      {boards.map((row, side) => {
        const owner = t(side ? "front.other_side" : "front.side_to_play");
        return (
          <fieldset key={side} class="field">
            <legend>{owner}</legend>
            <div class="setup-digits">
              {row.map((each, square) => {
                const place = placeOf(square, options as NastyOptions);
                const label = t("field.value", { label: owner, value: placeName(place) });
                return (
                  <>
                    {place === -1 && <b aria-hidden="true">{shown.notation.point}</b>}
                    <DigitBox key={square} label={label} digit={each} change={write(side, square)} />
                  </>
                );
              })}
            </div>
          </fieldset>
        );
      })}
      <fieldset class="field">
        <legend>{t("nasty.setup.digit")}</legend>
        <DigitBox
          label={t("nasty.setup.digit")}
          digit={digit}
          change={(digit) => change({ ...setup, digit })}
        />
      </fieldset>
    </>
  );
}

const _ = null;

export const teaching: TeachingUi<NastyView> = {
  Large,
  blankSetup: ({ squares }) => ({
    boards: [0, 1].map(() => range(1, Number(squares)).map(() => null)),
    digit: null,
  }),
  SetupFields,
  outcomes: { label: () => t("nasty.choose_roll"), Outcome: ({ outcome }) => <>{outcome}</> },
  lessons: [
    {
      options: { squares: 3, rounds: 3, style: "same_roll" },
      topics: ["place_value", "ordering"],
      starter: { way: "die" },
      discussion: {
        way: "class",
        setup: {
          boards: [
            [_, _, 2],
            [_, 2, _],
          ],
          digit: 7,
        },
      },
    },
    {
      options: { rounds: 3 },
      tableSize: 2,
      topics: ["place_value", "columns"],
      starter: { way: "class" },
      discussion: {
        way: "class",
        setup: {
          boards: [
            [_, 7, 4, _],
            [_, 8, 5, 2],
          ],
          digit: 3,
        },
      },
    },
    {
      options: { squares: 4, decimals: 2, rounds: 3, style: "same_roll" },
      tableSize: 4,
      topics: ["decimal_places", "ordering_decimals"],
      starter: { way: "die" },
      discussion: {
        way: "class",
        setup: {
          boards: [
            [7, 3, _, _],
            [7, 3, _, _],
          ],
          digit: 6,
        },
      },
    },
  ],
};
