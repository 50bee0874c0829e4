import { useState } from "preact/hooks";
import type { LowScoreView } from "../../api/types";
import { useMoves, useRoom } from "../../table/context";
import type { TableProps } from "../../table/game";
import { Guide, Prompt } from "../../table/Prompt";
import { about, nameOf } from "../../table/seats";
import { Button } from "../../ui/Button";
import { arrive } from "../../ui/motion";
import { list, t } from "../../wording/text";
import { nameCard } from "./cards";
import { Hand } from "./Hand";
import { useLayout } from "./layout";

/** Picking two cards, looking at them, and laying all four out. */
export function FirstLook({ table, game, seat }: TableProps<LowScoreView> & { seat: number }) {
  const { offer } = useMoves();
  const [chosen, setChosen] = useState<number | null>(null);
  const [order, setOrder] = useLayout(`${useRoom().view.code}.${table.decision}.${seat}`);
  const ready = offer("ready", (move) => move.order.join() === order.join());
  const step = ready ? "remember" : !offer("look") ? "wait" : chosen === null ? "pick" : "pick_another";

  function tap(position: number) {
    setChosen(chosen === null ? position : null);
    if (chosen === null || chosen === position) return;
    if (!ready)
      return offer("look", ({ positions }) => positions.includes(chosen) && positions.includes(position))?.();
    const other = (at: number) => (at === chosen ? position : at === position ? chosen : at);
    setOrder(order.map((_, at) => order[other(at)] as number));
    arrive(`card-${seat}-${chosen}`, `card-${seat}-${position}`, 300);
  }

  const seen = order.flatMap((dealt, position) => {
    const card = game.hands[seat]?.[dealt];
    return card ? [t("low.position", { position: position + 1, card: nameCard(game, card) })] : [];
  });
  const names = list(table.waiting_on.map((other) => nameOf(table, other)));
  return (
    <>
      <Prompt
        yours={step !== "wait"}
        text={about(table, seat, `low.prompt.${step}`, { names })}
        secret={seen.join(". ")}
      />
      <Hand
        table={table}
        game={game}
        seat={seat}
        order={step === "wait" ? undefined : order}
        chosen={chosen}
        onTap={step === "wait" ? undefined : tap}
        next={!ready}
      />
      <div class="row centred controls">
        {ready && (
          <Button kind="primary" icon="tick" next onClick={ready}>
            {t("low.ready")}
          </Button>
        )}
      </div>
      <Guide text={t(`low.guide.${step === "pick_another" ? "pick" : step}`)} />
    </>
  );
}
