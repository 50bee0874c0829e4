import type { LowScoreView, TableView } from "../../api/types";
import { Total } from "../../table/RoundResults";
import { NameTag } from "../../table/seats";
import { classes } from "../../ui/classes";
import { t } from "../../wording/text";
import { GameCard, nameCard } from "./cards";

interface Props {
  table: TableView;
  game: LowScoreView;
  seat: number;
  /** The dealt position of the card in each place. */
  order?: number[];
  chosen?: number | null;
  onTap?: ((position: number) => void) | undefined;
  /** Whether the cards are the obvious next thing to tap. */
  next?: boolean;
}

/** The four cards in front of the player. */
export function Hand({ table, game, seat, order = [0, 1, 2, 3], chosen, onTap, next }: Props) {
  return (
    <div class={classes("own-hand", { active: table.waiting_on.includes(seat) })}>
      <div class="cards">
        {order.map((dealt, position) => {
          const card = game.hands[seat]?.[dealt] ?? null;
          return (
            <button
              key={position}
              type="button"
              class={classes("slot", { inviting: onTap && next })}
              data-spot={`card-${seat}-${position}`}
              data-next={next || undefined}
              disabled={!onTap}
              aria-pressed={chosen === undefined ? undefined : chosen === position}
              onClick={() => onTap?.(position)}
            >
              <span class="unseen">
                {t("low.position", { position: position + 1, card: nameCard(game, card) })}
              </span>
              <GameCard key={card} game={game} card={card} silent />
            </button>
          );
        })}
      </div>
      <div class="row centred">
        <NameTag table={table} seat={seat} />
        {game.round > 1 && <Total table={table} seat={seat} />}
      </div>
    </div>
  );
}
