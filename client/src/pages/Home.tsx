import { useEffect, useState } from "preact/hooks";
import { inRoom, Refusal, reasonFor } from "../api/http";
import type { RoomView } from "../api/types";
import { addressOf, forgetPass, type SavedPass, saved } from "../device/passes";
import { go, redirect } from "../device/router";
import { GAMES, uiOf } from "../games/registry";
import { roundOf } from "../table/seats";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/Page";
import { toast } from "../ui/toast";
import { list, say, t } from "../wording/text";

// Only a browser that has just been opened at the bare address goes back to its class by itself.
let justOpened = !location.hash;
addEventListener("hashchange", () => {
  justOpened = false;
});

export function Home() {
  useTitle(t("app.name"));
  const passes = saved.useValue().passes.filter((pass) => pass.screen !== "board");
  return (
    <main class="page page-wide home">
      <header>
        <h1 tabIndex={-1} data-rest>
          {t("app.name")}
        </h1>
        <p>{t("home.tagline")}</p>
        <a class="button primary" href="#/join">
          <Icon name="people" />
          {t("home.join")}
        </a>
      </header>
      <ul class="game-boxes">
        {GAMES.map((game) => (
          <li key={game.name}>
            <a class={`game-box accent-${game.name}`} href={`#/new/${game.name}`}>
              <game.Art />
              <div>
                <h2>{t(`${game.prefix}.name`)}</h2>
                <p>{t(`${game.prefix}.tagline`)}</p>
                <span class="badge">{t(`${game.prefix}.topic`)}</span>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <ul class="carry-on" aria-label={t("home.carry_on_list")}>
        {passes.map((pass, index) => (
          <CarryOn key={addressOf(pass)} pass={pass} latest={!index} />
        ))}
      </ul>
      <nav class="row centred">
        <a class="button quiet" href="#/class">
          <Icon name="screen" />
          {t("home.teach")}
        </a>
        <a class="button quiet" href="#/print">
          <Icon name="print" />
          {t("paper.title")}
        </a>
        <a class="button quiet" href="#/settings">
          <Icon name="settings" />
          {t("settings.title")}
        </a>
      </nav>
    </main>
  );
}

function CarryOn({ pass, latest }: { pass: SavedPass; latest: boolean }) {
  const [view, setView] = useState<RoomView | null>(null);
  const [deleting, setDeleting] = useState(false);
  const { code, token, screen } = pass;
  const rejoin = latest && pass.rejoin;
  useEffect(() => {
    const pass = { code, token, screen };
    inRoom<RoomView>(pass, "/view").then(
      (found) => (justOpened && rejoin ? redirect(addressOf(pass)) : setView(found)),
      (error) => error instanceof Refusal && error.final && forgetPass(pass),
    );
  }, [code, token, screen, rejoin]);
  if (!view || (view.kind === "home" && view.status === "finished")) return null;

  const game = t(`${uiOf(view.plan.game).prefix}.name`);
  const atHome = view.kind === "home" ? view.table : null;
  const detail = atHome
    ? `${roundOf(atHome)} · ${list(
        atHome.seats.map((seat) => seat.name),
        3,
      )}`
    : t(screen === "teach" ? "home.your_class" : "home.in_class", { code, name: view.you?.name ?? "" });
  const remove = () =>
    inRoom(pass, "", { method: "DELETE" }).then(
      () => forgetPass(pass),
      (error) => toast(say(reasonFor(error))),
    );
  return (
    <li class="paper">
      <p>
        <b>{game}</b>
        <small>{detail}</small>
      </p>
      <Button kind="primary" onClick={() => go(addressOf(pass))}>
        {t("home.carry_on")}
      </Button>
      {atHome && (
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
        />
      )}
    </li>
  );
}
