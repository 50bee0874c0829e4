// The files that a device keeps for use with no network: those that all need, and those of its own languages.
import { cacheOf } from "./messages";

const WORDING = /\/static\/([\w-]+)-\w+-\d+\.txt$/;

/** Those whose pages' wording is here, from whichever version. The latest is last. */
export async function keptLanguages(site: string): Promise<string[]> {
  const kept = await (await cacheOf(site)).keys();
  return kept.flatMap(({ url }) => WORDING.exec(url)?.[1] ?? []);
}

export async function keep(site: string, files: string[]): Promise<void> {
  const cache = await cacheOf(site);
  for (const file of files.map((each) => site + each)) {
    if (await cache.match(file)) continue;
    // A name holds a hash, so what the page has just fetched will do, unless a filter answered for it.
    await cache.put(file, await whole(file, "force-cache").catch(() => whole(file, "reload")));
  }
}

/** A copy, because some hosts redirect an .html address, and a page may not be answered with a redirect. */
async function whole(file: string, cache: RequestCache): Promise<Response> {
  const reply = await fetch(file, { cache });
  const type = reply.headers.get("Content-Type") ?? "";
  const blocked = type.includes("html") && !file.endsWith(".html");
  if (!reply.ok || blocked) throw new Error(`Status ${reply.status} for ${file}`);
  return new Response(await reply.blob(), { headers: { "Content-Type": type } });
}
