// Keeping the site for use with no network, and changing to a new version when no tab is in a game.

const BUSY = "deckdice busy";
const CHECK_MS = 2000;

export const atHome = () => ["", "#", "#/"].includes(location.hash);

export async function keepForOffline(): Promise<void> {
  // Plain HTTP has neither, and nor do some private windows. The games still play.
  const { serviceWorker, locks } = navigator;
  const registration = locks && (await serviceWorker?.register("offline.js").catch(() => null));
  if (!registration) return;

  let outdated = false;
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
  });
  setInterval(async () => {
    if (!atHome()) return;
    if (outdated) return location.reload();
    const { waiting } = registration;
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
      navigator.locks?.request(BUSY, { mode: "shared" }, () => left).catch(() => {});
    }
    previous();
  };
  addEventListener("hashchange", follow);
  follow();
}
