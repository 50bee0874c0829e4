import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board as BoardState, NastyView, TableView } from "../../api/types";
import { usingKeyboard } from "../../device/focus";
import { placeName } from "../../sums/places";
import { useMoves } from "../../table/context";
import { Total } from "../../table/RoundResults";
import { NameTag, nameOf } from "../../table/seats";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { written } from "../../wording/notation";
import { say, t } from "../../wording/text";
import { digitValue, placeOf, worth } from "./places";
import { display } from "./settings";

export const SIDE_BY_SIDE = 4;
const LETTER_WIDTH = 0.55; // of the font size, on average

/** A heading may take two lines. No word of it is broken, and there is a space between it and the next. */
function lettersAcross(headings: string[]): number {
  const widths = headings.map((heading) =>
    Math.max(Math.ceil(heading.length / 2), ...heading.split(" ").map((word) => word.length)),
  );
  return Math.max(...widths.map((width, at) => Math.max(width, (width + 1 + (widths[at + 1] ?? 0)) / 2)));
}

interface SquaresProps {
  board: BoardState;
  decimals: number;
  headings?: boolean;
  /** Names the squares as places for a digit to slide to. */
  spot?: string;
  place?: (square: number) => (() => void) | undefined;
  point?: (square: number | null) => void;
}

export function Squares({ board, decimals, headings, spot, place, point }: SquaresProps) {
  const { headings: style, markPassed } = display.useValue();
  const places = board.digits.map((_, square) => placeOf(square, { squares: board.digits.length, decimals }));
  const [row, wordsFit] = useRoomFor(lettersAcross(places.map((power) => say(placeName(power)))));
  const words = style === "words" || (style === "auto" && wordsFit);
  return (
    <div class="squares" ref={row}>
      {places.map((power, square) => {
        const digit = board.digits[square] ?? null;
        const passed = markPassed && board.passed.includes(square);
        const onClick = place?.(square);
        const reading = digit === null ? "empty" : passed ? "passed" : "digit";
        const label = t(`nasty.square.${reading}`, { place: placeName(power), digit: digit ?? "" });
        const pointing = point && {
          onPointerEnter: () => point(square),
          onPointerLeave: () => point(null),
          onFocus: () => usingKeyboard() && point(square),
          onBlur: () => point(null),
        };
        return (
          <Fragment key={power}>
            {power === -1 && <span class="point" role="img" aria-label={t("nasty.point")} />}
            <div class="column">
              {headings && style !== "none" && (
                <span class="heading" aria-hidden="true">
                  {words ? say(placeName(power)) : written(worth(1, power))}
                </span>
              )}
              {onClick ? (
                <button
                  type="button"
                  class="square open"
                  aria-label={label}
                  onClick={onClick}
                  data-next
                  {...pointing}
                />
              ) : (
                <span class={classes("square", { passed })} role="img" aria-label={label} {...pointing}>
                  {digit !== null && <b data-spot={spot && `${spot}-${square}`}>{digit}</b>}
                </span>
              )}
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}

/** Whether a column's heading has room for so many letters. */
function useRoomFor(letters: number) {
  const row = useRef<HTMLDivElement>(null);
  const [fits, setFits] = useState(true);
  useLayoutEffect(() => {
    const measure = () => {
      const heading = row.current?.querySelector(".heading");
      if (!heading) return;
      setFits(
        heading.clientWidth >= letters * LETTER_WIDTH * Number.parseFloat(getComputedStyle(heading).fontSize),
      );
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  return [row, fits] as const;
}

/** On the same roll, a player sees their own digit in its square while the others are still choosing. */
function withChosen({ chosen, digit }: NastyView, own: boolean, board: BoardState): BoardState {
  return own
    ? { ...board, digits: board.digits.map((each, square) => (square === chosen ? digit : each)) }
    : board;
}

function lastPlaced({ events, chosen, digit }: NastyView, seat: number, own: boolean) {
  if (own && chosen !== null && digit !== null) return { digit, square: chosen };
  const placed = events.flatMap((event) => {
    const square =
      event.type === "all_placed"
        ? event.squares[seat]
        : event.type === "placed" && event.seat === seat
          ? event.square
          : undefined;
    return square === undefined ? [] : [{ digit: event.digit, square }];
  });
  return placed.pop();
}

interface BoardProps {
  table: TableView;
  game: NastyView;
  seat: number;
  /** The board on which this device writes. */
  front?: boolean;
  small?: boolean;
}

export function Board({ table, game, seat, front, small }: BoardProps) {
  const { offer } = useMoves();
  const { digitValues } = display.useValue();
  const [pointed, setPointed] = useState<number | null>(null);
  const board = withChosen(game, seat === table.holder, game.boards[seat] as BoardState);
  const give = offer("give", (move) => move.to === seat);
  const place = (square: number) =>
    front ? offer("place", (move, by) => by === seat && move.square === square) : undefined;
  const active =
    game.phase === "place"
      ? table.waiting_on.includes(seat)
      : game.actor === seat && game.phase !== "results";

  function value(): string {
    const digit = pointed === null ? null : (board.digits[pointed] ?? (place(pointed) ? game.digit : null));
    if (pointed !== null && digit !== null) return digitValue(digit, placeOf(pointed, game.options));
    const last = lastPlaced(game, seat, seat === table.holder);
    return last ? digitValue(last.digit, placeOf(last.square, game.options)) : "";
  }

  return (
    <section
      class={classes("board paper", { front, small, active, offered: give })}
      aria-label={t(front ? "nasty.board_in_play" : "nasty.board", { name: nameOf(table, seat) })}
      data-spot={`board-${seat}`}
      style={{ "--give-letters": t("nasty.give").length }}
    >
      <div class="board-head">
        <NameTag table={table} seat={seat} />
        {game.round > 1 && (game.phase !== "results" || game.numbers) && <Total table={table} seat={seat} />}
        {active && game.phase === "passed" && (
          <span class="passed-digit" data-spot={`hand-${seat}`} aria-hidden="true">
            {game.digit}
          </span>
        )}
      </div>
      <Squares
        board={board}
        decimals={game.options.decimals}
        headings={!small}
        spot={`square-${seat}`}
        {...(!small && { place, point: setPointed })}
      />
      {digitValues && !small && <p class="digit-value">{value()}</p>}
      {give && (
        <button
          type="button"
          class="give"
          onClick={give}
          aria-label={t("nasty.give_to", { digit: game.digit ?? "", name: nameOf(table, seat) })}
          data-next={!offer("place") || undefined}
        >
          <span>
            <Icon name="gift" />
            {t("nasty.give")}
          </span>
        </button>
      )}
    </section>
  );
}
