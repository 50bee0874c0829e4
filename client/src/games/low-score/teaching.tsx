import "./index"; // for its styles and wording, which these add to
import "./wall.css";
import "@python/games/low_score/wording/teaching.ftl";
import type { LowScoreView } from "../../api/types";
import type { SetupProps, TableProps, TeachingUi } from "../../table/game";
import { Total, winnersOf } from "../../table/RoundResults";
import { about, NameTag } from "../../table/seats";
import { cardName } from "../../ui/Card";
import { classes } from "../../ui/classes";
import { range } from "../../ui/fields";
import { t } from "../../wording/text";
import { Cards, GameCard } from "./cards";
import { TurningCards } from "./Showdown";

type Rank = string | null;

const cardOf = (rank: string) => (rank === "joker" ? rank : `${rank}S`);

function Large({ table, game }: TableProps<LowScoreView>) {
  const playing = game.phase === "play";
  const turn = playing ? game.player : table.holder;
  return (
    <div class="low-large">
      <p class="prompt">
        {game.showdown
          ? winnersOf(table, game.showdown.winners)
          : turn !== null && about(table, turn, "low.prompt.watch")}
      </p>
      {playing && (
        <div class="piles">
          <div class="pile">
            <GameCard game={game} card={null} silent />
            {t("low.left", { count: game.draw_pile })}
          </div>
          {game.held && (
            <div class="pile held">
              <GameCard game={game} card={game.held.card} />
              {t("low.in_hand")}
            </div>
          )}
          <div class="pile">
            <span class="slot empty">{game.discard && <GameCard game={game} card={game.discard} />}</span>
            {t("low.discards")}
          </div>
        </div>
      )}
      <ul class="rivals">
        {game.hands.map((_, seat) => (
          <li key={seat} class={classes("rival", { active: seat === turn })}>
            {game.showdown ? <TurningCards game={game} seat={seat} /> : <Cards game={game} seat={seat} />}
            <NameTag table={table} seat={seat} />
            {game.round > 1 && <Total table={table} seat={seat} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function SetupFields({ options, setup, change }: SetupProps) {
  const { hands, discard, drawn } = setup as { hands: Rank[][]; discard: Rank; drawn: Rank };
  const ranks = [
    "joker",
    "A",
    ...range(2, 10).map(String),
    ...(options.cards === "whole" ? [] : ["J", "Q", "K"]),
  ];
  const picker = (label: string, value: Rank, none: string, pick: (rank: Rank) => void) => (
    <select
      key={label}
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => pick(event.currentTarget.value || null)}
    >
      <option value="">{none}</option>
      {ranks.map((rank) => (
        <option key={rank} value={rank}>
          {cardName(cardOf(rank))}
        </option>
      ))}
    </select>
  );
  const hold = (side: number, position: number) => (rank: Rank) =>
    change({
      ...setup,
      hands: hands.map((hand, at) =>
        hand.map((each, place) => (at === side && place === position ? rank : each)),
      ),
    });
  return (
    <>
      {hands.map((hand, side) => {
        const owner = t(side ? "front.other_side" : "front.side_to_play");
        return (
          <fieldset key={side} class="field">
            <legend>{owner}</legend>
            <div class="row">
              {hand.map((rank, at) =>
                picker(
                  t("low.position", { position: at + 1, card: owner }),
                  rank,
                  t("low.setup.unseen"),
                  hold(side, at),
                ),
              )}
            </div>
          </fieldset>
        );
      })}
      <div class="row">
        <fieldset class="field">
          <legend>{t("low.setup.discard")}</legend>
          {picker(t("low.setup.discard"), discard, t("low.setup.any"), (discard) =>
            change({ ...setup, discard }),
          )}
        </fieldset>
        <fieldset class="field">
          <legend>{t("low.setup.drawn")}</legend>
          {picker(t("low.setup.drawn"), drawn, t("low.setup.none"), (drawn) => change({ ...setup, drawn }))}
        </fieldset>
      </div>
    </>
  );
}

const _ = null;
const UNSEEN = [_, _, _, _];

export const teaching: TeachingUi<LowScoreView> = {
  Large,
  blankSetup: () => ({ hands: [UNSEEN, UNSEEN], discard: null, drawn: null }),
  SetupFields,
  outcomes: {
    label: () => t("low.choose_card"),
    Outcome: ({ outcome, game }) => <GameCard game={game} card={cardOf(outcome)} />,
  },
  lessons: [
    {
      options: { cards: "halves", rounds: 3, sums: "own" },
      tableSize: 3,
      topics: ["like_fractions"],
      starter: {
        way: "class",
        setup: {
          hands: [
            ["K", "7", "Q", "2"],
            ["J", "5", "3", "A"],
          ],
          discard: "K",
        },
      },
      discussion: {
        way: "class",
        setup: {
          hands: [
            ["Q", "8", "4", "K"],
            ["2", "4", "J", "3"],
          ],
          discard: "9",
          drawn: "3",
        },
      },
    },
    {
      options: { cards: "halves", rounds: 3 },
      tableSize: 4,
      topics: ["like_fractions"],
      starter: { way: "class" },
      discussion: {
        way: "class",
        setup: {
          hands: [
            ["K", "A", "2", _],
            ["3", "J", _, _],
          ],
          discard: "8",
        },
      },
    },
    {
      options: { cards: "mixed", rounds: 3 },
      tableSize: 2,
      topics: ["unlike_fractions"],
      starter: {
        way: "class",
        setup: {
          hands: [
            ["J", "K", "2", "A"],
            ["Q", "Q", "3", "joker"],
          ],
          discard: "6",
        },
      },
      discussion: {
        way: "class",
        setup: {
          hands: [
            ["Q", "K", "A", "A"],
            ["J", "K", "2", "joker"],
          ],
          discard: "7",
          drawn: "J",
        },
      },
    },
  ],
};
