// The service worker. Every file's name holds a hash, so a new version fetches only what has changed.
import { ENGLISH } from "../wording/language";
import { keep, keptLanguages } from "./kept";
import { cacheOf } from "./messages";

// TypeScript cannot load a service worker's types beside a page's.
interface Happening {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(reply: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): void;
  addEventListener(name: string, listener: (event: Happening) => void): void;
};

const site = self.registration.scope;
const files = [...FILES, ...Object.values(LANGUAGE_FILES).flat()].map((file) => site + file);

/** A device that has no language yet had a version that was only in English. */
async function fetchMissing(): Promise<void> {
  const own = (await keptLanguages(site)).flatMap((code) => LANGUAGE_FILES[code] ?? []);
  await keep(site, [...FILES, ...(own.length ? own : (LANGUAGE_FILES[ENGLISH] ?? []))]);
}

async function takeOver(): Promise<void> {
  const cache = await cacheOf(site);
  for (const kept of await cache.keys()) if (!files.includes(kept.url)) await cache.delete(kept);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fetchMissing()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// The language may have changed while this version waited.
self.addEventListener("message", (event) => event.waitUntil(fetchMissing().then(() => self.skipWaiting())));
self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const file = [site, `${site}index.html`].includes(address) ? files[0] : address;
  if (!file || !files.includes(file)) return;
  const kept = cacheOf(site).then((cache) => cache.match(file));
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
