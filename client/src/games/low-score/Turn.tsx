import type { LowScoreView } from "../../api/types";
import { useMoves } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Prompt } from "../../table/Prompt";
import { about } from "../../table/seats";
import { classes } from "../../ui/classes";
import { t } from "../../wording/text";
import { GameCard, nameCard } from "./cards";
import { Hand } from "./Hand";

export function stepOf({ table, game }: TableProps<LowScoreView>) {
  if (!table.mine.includes(game.player)) return "watch";
  if (game.held) return game.held.source === "draw" ? "drawn" : "taken";
  return game.must_draw ? "must_draw" : "choose";
}

/** The two piles, the card in the air, and the player's own four. */
export function Turn({ table, game, seat }: TableProps<LowScoreView> & { seat: number }) {
  const { offer } = useMoves();
  const [draw, take, discard] = [offer("draw"), offer("take_discard"), offer("discard")];
  const step = stepOf({ table, game });
  const drawn = step === "drawn" && game.held?.card;
  const topCard = game.discard ? nameCard(game, game.discard) : t("low.empty");
  return (
    <>
      <Prompt
        yours={step !== "watch"}
        text={about(table, game.player, `low.prompt.${step}`)}
        secret={drawn ? t("low.you_drew", { card: nameCard(game, drawn) }) : undefined}
      />
      <div class="piles">
        <button
          type="button"
          class={classes("pile", { inviting: draw })}
          disabled={!draw}
          onClick={draw}
          data-next
        >
          <span class={classes("slot", { stacked: game.draw_pile > 1 })} data-spot="draw">
            {game.draw_pile > 0 && <GameCard game={game} card={null} silent />}
          </span>
          {draw ? t("low.draw") : t("low.left", { count: game.draw_pile })}
          {draw && <span class="unseen">{t("low.draw_label", { count: game.draw_pile })}</span>}
        </button>
        <div class="pile held">
          <span class="slot" data-spot="held">
            {game.held && <GameCard game={game} card={game.held.card} />}
          </span>
        </div>
        <button
          type="button"
          class={classes("pile", { inviting: take ?? discard })}
          disabled={!(take ?? discard)}
          onClick={take ?? discard}
        >
          <span class="slot empty">
            <span class="slot" data-spot="discard">
              {game.discard && <GameCard game={game} card={game.discard} silent />}
            </span>
          </span>
          {t(take ? "low.take" : discard ? "low.discard" : "low.discards")}
          {!discard && <span class="unseen">{t("low.on_top", { card: topCard })}</span>}
        </button>
      </div>
      <Hand
        table={table}
        game={game}
        seat={seat}
        next
        onTap={offer("swap") && ((position) => offer("swap", (move) => move.position === position)?.())}
      />
    </>
  );
}
