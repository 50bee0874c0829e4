import { useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { inRoom, reasonFor } from "../api/http";
import type { RoomView } from "../api/types";
import { today } from "../device/corners";
import { addressOf, forgetPass, keepPass, type SavedPass, viewWith } from "../device/passes";
import { go } from "../device/router";
import { coverOf } from "../games/registry";
import { roundOf } from "../table/seats";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Maths } from "../ui/Maths";
import { toast } from "../ui/toast";
import { withOwnNames } from "../wording/names";
import { dated, list, say, t, when } from "../wording/text";

export function SavedGames({ passes }: { passes: SavedPass[] }) {
  const minutes = passes.map(({ used }) => used && when(used));
  return (
    <ul class="carry-on" aria-label={t("home.carry_on_list")}>
      {passes.map((pass, index) => {
        const alike = minutes.filter((minute) => minute === minutes[index]).length > 1;
        return <SavedGame key={pass.token} pass={pass} date={pass.used ? when(pass.used, alike) : ""} />;
      })}
    </ul>
  );
}

function detailsOf({ kind, table, role, code, you, plan }: RoomView): string[] {
  if (kind === "home" && !table) return [t("room.table_damaged")];
  if (kind === "class" || !table) {
    return [t(role === "host" ? "home.your_class" : "home.in_class", { code, name: you?.name ?? "" })];
  }
  const { seats, standings } = table;
  const players = seats.map(({ name }, seat) =>
    standings?.rounds_done ? t("home.score", { name, total: standings.totals[seat] ?? "" }) : name,
  );
  const { daily } = plan.options;
  if (daily === today()) return [list(players)];
  return [daily ? dated(String(daily)) : roundOf(table), list(players)];
}

function SavedGame({ pass, date }: { pass: SavedPass; date: string }) {
  const view = withOwnNames(useFetched(() => viewWith(pass), pass.token));
  const [deleting, setDeleting] = useState(false);
  if (!view || (view.kind === "home" && view.status === "finished")) return null;

  const game = t(
    view.plan.options.daily === today() ? "daily.title" : `${coverOf(view.plan.game).prefix}.name`,
  );
  const description = (
    <p class="saved-game">
      <b>{game}</b>
      <small>
        <Maths text={detailsOf(view).join(" · ")} />
      </small>
      {date && <small>{t("home.played", { date })}</small>}
    </p>
  );
  function carryOn() {
    // Of several seats in one room, the latest is the one that opens.
    if (view?.role === "pupil") keepPass({ ...pass, unsure: true });
    go(addressOf(pass));
  }
  const remove = () =>
    inRoom(pass, "", { method: "DELETE" }).then(
      () => forgetPass(pass),
      (error) => toast(say(reasonFor(error))),
    );
  return (
    <li class="paper">
      {description}
      <Button kind="primary" onClick={carryOn}>
        {t("home.carry_on")}
      </Button>
      {view.kind === "home" && (
        <Button
          kind="quiet"
          icon="bin"
          label={t("home.delete_label", { game })}
          onClick={() => setDeleting(true)}
        />
      )}
      {deleting && (
        <Confirm
          title={t("home.delete_title")}
          text={t("home.delete_text")}
          yes={t("home.delete")}
          onYes={remove}
          onClose={() => setDeleting(false)}
        >
          {description}
        </Confirm>
      )}
    </li>
  );
}
