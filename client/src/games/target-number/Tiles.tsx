import type { ComponentChildren } from "preact";
import type { TargetView, Tile } from "../../api/types";
import { classes } from "../../ui/classes";
import { Maths } from "../../ui/Maths";
import { deckOf } from "./decks";
import { DotCard, NumberCard } from "./faces";

export const signed = (value: string) => value.replace("-", "−");

interface Props {
  game: TargetView;
  /** Whether a step's result is being asked for. */
  asking?: boolean;
  children: ComponentChildren;
}

/** The row of numbers that are left to use. */
export const Tiles = ({ game, asking, children }: Props) => (
  <div class={classes(`tiles target-deck-${deckOf(game.options)}`, { "target-asking": asking })}>
    {children}
  </div>
);

export const tileClasses = ({ card, value }: Tile) =>
  classes("tile slot", {
    made: !card,
    medium: value.length === 3 && !value.includes("/"),
    long: value.length > 3,
    huge: value.length > 12,
  });

export function TileFace({ game, tile }: { game: TargetView; tile: Tile }) {
  if (tile.card) return <NumberCard card={tile.card} />;
  if (game.options.deck === "first") return <DotCard number={Number(tile.value)} made />;
  return <Maths text={signed(tile.value)} />;
}

/** To look at and not to tap: the cards as they were dealt, unless other tiles are given. */
export const StillTiles = ({ game, tiles }: { game: TargetView; tiles?: Tile[] | undefined }) => (
  <Tiles game={game}>
    {(tiles ?? game.cards.map((card, id) => ({ id, card, value: "" }))).map((tile) => (
      <span key={tile.id} class={tileClasses(tile)}>
        <TileFace game={game} tile={tile} />
      </span>
    ))}
  </Tiles>
);
