// The service worker. Every file's name holds a hash, so a new version fetches only what has changed.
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
const files = FILES.map((file) => site + file);

async function fetchMissing(): Promise<void> {
  const cache = await cacheOf(site);
  for (const file of files) if (!(await cache.match(file))) await cache.put(file, await whole(file));
}

/** A copy, because some hosts redirect an .html address, and a page may not be answered with a redirect. */
async function whole(file: string): Promise<Response> {
  const reply = await fetch(file);
  if (!reply.ok) throw new Error(`Status ${reply.status} for ${file}`);
  return new Response(await reply.blob(), {
    headers: { "Content-Type": reply.headers.get("Content-Type") ?? "" },
  });
}

async function takeOver(): Promise<void> {
  const cache = await cacheOf(site);
  for (const kept of await cache.keys()) if (!files.includes(kept.url)) await cache.delete(kept);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(fetchMissing()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const file = [site, `${site}index.html`].includes(address) ? files[0] : address;
  if (!file || !files.includes(file)) return;
  const kept = cacheOf(site).then((cache) => cache.match(file));
  event.respondWith(kept.then((reply) => reply ?? fetch(event.request)));
});
