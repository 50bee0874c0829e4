// Fetching the engine. Its parts are compressed at build time, since many hosts would send them as they are.
import { XzReadableStream } from "xz-decompress";
import { cacheOf } from "../messages";

type Parts = Record<keyof typeof ENGINE, Blob>;

const XZ = "7zXZ"; // how a part begins as the service worker keeps it
const SILENCE_MS = 30_000;
const TYPES: Partial<Record<keyof Parts, string>> = {
  runtime: "text/javascript",
  python: "application/wasm",
};

export async function fetchParts(site: string, onProgress: (share: number) => void): Promise<Parts> {
  const total = Object.values(ENGINE).reduce((sum, { size }) => sum + size, 0);
  const arrived: Partial<Record<keyof Parts, number>> = {};
  const count = (name: keyof Parts, bytes: number) => {
    arrived[name] = Math.min(ENGINE[name].size, (arrived[name] ?? 0) + bytes);
    onProgress(Object.values(arrived).reduce((sum, each) => sum + each) / total);
  };

  async function part(name: keyof Parts): Promise<[string, Blob]> {
    const content = await unpacked(site, ENGINE[name].url, (bytes) => count(name, bytes));
    count(name, ENGINE[name].size);
    return [name, new Blob([content], { type: TYPES[name] ?? "" })];
  }
  const names = Object.keys(ENGINE) as (keyof Parts)[];
  return Object.fromEntries(await Promise.all(names.map(part))) as Parts;
}

export async function unpacked(site: string, file: string, count = (_bytes: number) => {}): Promise<Blob> {
  const cache = "caches" in self ? await cacheOf(site).catch(() => null) : null;
  const kept = await cache?.match(site + file);
  const content = await (kept?.blob() ?? download(site + file, count));
  if (kept && (await content.slice(1, 5).text()) !== XZ) return content;
  // It is kept unpacked, which makes later starts quicker, and shows that it is no filter's block page.
  const plain = await new Response(new XzReadableStream(content.stream())).blob();
  await cache?.put(site + file, new Response(plain)).catch(() => {});
  return plain;
}

async function download(url: string, count: (bytes: number) => void): Promise<Blob> {
  const abort = new AbortController();
  const giveUp = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let timer = giveUp();
  const reader = (await fetch(url, { signal: abort.signal })).body?.getReader();
  const chunks: BlobPart[] = [];
  for (;;) {
    const chunk = (await reader?.read())?.value;
    clearTimeout(timer);
    if (!chunk) return new Blob(chunks);
    timer = giveUp();
    chunks.push(chunk);
    count(chunk.length);
  }
}
