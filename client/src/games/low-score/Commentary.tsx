import type { LowScoreView } from "../../api/types";
import { chime } from "../../device/sounds";
import { announce } from "../../device/voice";
import type { TableProps } from "../../table/game";
import { about } from "../../table/seats";
import { surprise } from "../../table/surprise";
import { useEvents } from "../../table/useEvents";
import { arrive } from "../../ui/motion";
import { t } from "../../wording/text";
import { nameCard } from "./cards";

export function Commentary({ table, game }: TableProps<LowScoreView>) {
  useEvents(game, (event) => {
    chime(event.type === "called" ? "pass" : "tap");
    if (event.type === "turned_up") {
      arrive("discard", "draw");
      return announce(t("low.event.turned_up", { card: nameCard(game, event.card) }));
    }
    // A card taken from the discard pile is in plain sight until it is laid down.
    const taken = game.held?.source === "discard" ? game.held.card : null;
    const card = "card" in event ? event.card : taken;
    const values = {
      card: card ? nameCard(game, card) : t("low.top_card"),
      position: "position" in event ? event.position + 1 : "",
    };
    announce(about(table, event.seat, `low.event.${event.type}`, values));
    if (event.type === "took") for (const seat of table.seats.keys()) if (seat !== event.seat) surprise(seat);
    if (event.type === "drew") arrive("held", "draw", 400);
    if (event.type === "took") arrive("held", "discard", 400);
    if (event.type === "discarded") arrive("discard", "held", 400);
    if (event.type === "swapped") {
      arrive("discard", `card-${event.seat}-${event.position}`, 800);
      arrive(`card-${event.seat}-${event.position}`, "held", 800);
    }
  });
  return null;
}
