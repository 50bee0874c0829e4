// Keeping the site for use with no network, and changing to a new version when no tab is in a game.
import { keepShownLanguage } from "./languages";

const BUSY = "deckdice busy";
const CHECK_MS = 2000;

export const atHome = () => ["", "#", "#/"].includes(location.hash);

// Plain HTTP has neither, and nor do some private windows. The games still play.
const { serviceWorker, locks } = navigator;

export async function keepForOffline(): Promise<void> {
  if (!locks || !serviceWorker) return;
  await keepShownLanguage();
  serviceWorker.register("offline.js").catch(() => {});
}

/** From the moment that the page opens, since another tab may change over while this one is still loading. */
export function followNewVersions(): void {
  if (!locks || !serviceWorker) return;
  let outdated = false;
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
  });
  setInterval(async () => {
    if (!atHome()) return;
    if (outdated) return location.reload();
    const waiting = (await serviceWorker.getRegistration().catch(() => null))?.waiting;
    if (waiting) await locks.request(BUSY, { ifAvailable: true }, (free) => free && waiting.postMessage(""));
  }, CHECK_MS);
}

/** Holds a lock whenever this tab is away from the home page. The browser lets go if the tab is closed. */
export function holdOffNewVersions(): void {
  let letGo = () => {};
  const follow = () => {
    const previous = letGo;
    if (!atHome()) {
      const left = new Promise<void>((resolve) => {
        letGo = resolve;
      });
      locks?.request(BUSY, { mode: "shared" }, () => left).catch(() => {});
    }
    previous();
  };
  addEventListener("hashchange", follow);
  follow();
}
