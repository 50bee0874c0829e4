import { useEffect, useState } from "preact/hooks";
import type { NastyView } from "../../api/types";
import { chime } from "../../device/sounds";
import { announce, useAnnounced } from "../../device/voice";
import { placeName } from "../../sums/places";
import type { TableProps } from "../../table/game";
import { about, isYou, nameOf } from "../../table/seats";
import { surprise } from "../../table/surprise";
import { useEvents } from "../../table/useEvents";
import { arrive, fly } from "../../ui/motion";
import { t } from "../../wording/text";
import { forWhiteboards } from "./BigDie";
import { Die } from "./Die";
import { placeOf } from "./places";
import { display } from "./settings";

const LARGE_DIE_MS = 1500;

export function Commentary({ table, game }: TableProps<NastyView>) {
  const [roll, setRoll] = useState<{ digit: number; id: number } | null>(null);
  useEffect(() => {
    const timer = roll ? setTimeout(() => setRoll(null), LARGE_DIE_MS) : 0;
    return () => clearTimeout(timer);
  }, [roll]);

  useAnnounced(game.target ? t("field.value", { label: t("nasty.target"), value: game.target }) : null);

  useEvents(game, (event) => {
    if (event.type === "all_placed") return chime("tap");
    const { seat, digit } = event;
    const mine = table.mine.includes(seat) || game.options.style === "same_roll";
    if (event.type === "rolled") {
      chime("roll");
      // A player's own roll, and a digit passed to them, are in the prompt already.
      if (!mine) announce(about(table, seat, "nasty.event.rolled", { digit }));
      if (display.get().largeDie && !forWhiteboards(table, game)) setRoll({ digit, id: game.event_count });
      return;
    }
    setRoll(null);
    if (event.type === "gave") {
      chime("pass");
      surprise(event.to);
      if (!isYou(table, event.to))
        announce(about(table, seat, "nasty.event.gave", { digit, to: nameOf(table, event.to) }));
      fly(`hand-${event.to}`, "die", `board-${event.to}`);
    } else {
      chime("tap");
      announce(
        about(table, seat, "nasty.event.placed", {
          digit,
          place: placeName(placeOf(event.square, game.options)),
        }),
      );
      arrive(`square-${seat}-${event.square}`, "die");
    }
  });

  return (
    roll && (
      <div class="large-die" key={roll.id}>
        <Die digit={roll.digit} kind={game.options.die} />
      </div>
    )
  );
}
