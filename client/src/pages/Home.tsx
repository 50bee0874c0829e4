import "./home.css";
import "@python/wording/en/home.ftl";
import { useFetched, useGames } from "../api/hooks";
import { server } from "../api/server";
import { ExpiryWarnings } from "../book/HeldBooks";
import { cornerOf, corners, today } from "../device/corners";
import { addressOf, findPass, type SavedPass, saved, viewWith } from "../device/passes";
import { redirect } from "../device/router";
import { GAMES } from "../games/registry";
import { Icon } from "../ui/Icon";
import { LanguagePicker } from "../ui/LanguagePicker";
import { useTitle } from "../ui/Page";
import { Portrait } from "../ui/Portrait";
import { t } from "../wording/text";
import { SavedGames } from "./SavedGames";

// Only a browser that has just been opened at the bare address goes back to its class by itself.
let justOpened = !location.hash;
addEventListener("hashchange", () => {
  justOpened = false;
});

export function Home() {
  useTitle(t("app.name"));
  const passes = saved.useValue().passes.filter((pass) => pass.screen !== "board");
  useGames(); // asked for now, so that a server that is down shows before a game is picked
  useFetched(() => rejoin(passes), null);
  return (
    <main class="page page-wide home">
      <header>
        <h1 tabIndex={-1} data-rest>
          {t("app.name")}
        </h1>
        <p>{t("home.tagline")}</p>
        <a class={server.onDevice ? "button quiet" : "button primary"} href="#/join">
          <Icon name="people" />
          {t("home.join")}
        </a>
        <LanguagePicker />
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
      <Own />
      <ExpiryWarnings />
      <SavedGames passes={passes} />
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

function Own() {
  const corner = cornerOf(corners.useValue().current);
  return (
    <div class="home-own">
      <a class="button" href="#/daily">
        <Icon name={corner?.daily?.date === today() ? "tick" : "gift"} />
        {t("daily.title")}
      </a>
      <a class="button" href="#/corner">
        <Portrait number={corner?.character ?? 0} bare />
        <bdi>{corner?.name || t("corner.title")}</bdi>
        {Boolean(corner?.stars) && (
          <span class="stars" role="img" aria-label={t("corner.stars", { count: corner?.stars ?? 0 })}>
            <Icon name="star" /> {corner?.stars}
          </span>
        )}
      </a>
    </div>
  );
}

/** Goes back to the class that this device was last in: as its teacher, if it has been that too. */
async function rejoin(passes: SavedPass[]): Promise<void> {
  const left = passes.find(({ code, rejoin }) => rejoin && code === passes[0]?.code);
  const pass = left && (findPass(left.code, "teach") ?? left);
  if (pass && justOpened && (await viewWith(pass)) && justOpened) redirect(addressOf(pass));
}
