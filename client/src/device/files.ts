// Fetching the files that the build has listed in index.html.
import { addWording, LANGUAGE } from "../wording/catalogue";

interface Manifest {
  /** Stylesheets are in the order in which they apply. */
  files: string[];
  /** What each part needs, as places in `files`. */
  parts: Record<string, number[]>;
  /** The hash in the names of each language's wording. */
  languages: Record<string, string>;
}

const GIVE_UP_MS = 15_000;

const listing = document.getElementById("manifest")?.textContent ?? "";
const manifest: Manifest = JSON.parse(listing);
const fetches = new Map<number, Promise<void>>();
/** The cache may hold the wrong answer for these. */
const failed = new Set<string>();

export async function fetchFilesOf(part: string): Promise<void> {
  await Promise.all((manifest.parts[part] ?? []).map(fetchOnce));
}

/** Which version of the pages a reload would bring, if any. Another has none of this one's files. */
export async function servedVersion(): Promise<"same" | "other" | null> {
  const page = await read(location.pathname, () => true).catch(() => "");
  if (!page.includes('id="manifest"')) return null;
  return page.includes(listing) ? "same" : "other";
}

function fetchOnce(place: number): Promise<void> {
  const fetching =
    fetches.get(place) ??
    fetchFile(place).catch((error) => {
      fetches.delete(place);
      throw error;
    });
  fetches.set(place, fetching);
  return fetching;
}

async function fetchFile(place: number): Promise<void> {
  const name = manifest.files[place] as string;
  if (name.endsWith(".css")) return addStyles(name, place);
  // A browser never tries a failed import again, so a script is first got safely into its cache.
  if (name.endsWith(".js")) await read(`static/${name}`, isNoPage);
  else addWording(await read(`static/${LANGUAGE}-${manifest.languages[LANGUAGE]}-${name}`, isNoPage));
}

/** A filter or a Wi-Fi sign-in answers every request with a page of its own. */
const isNoPage = (reply: Response) => !reply.headers.get("Content-Type")?.includes("html");

async function read(url: string, isRight: (reply: Response) => boolean): Promise<string> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), GIVE_UP_MS);
  try {
    const reply = await fetch(url, { signal: abort.signal, cache: failed.has(url) ? "reload" : "default" });
    if (!reply.ok || !isRight(reply)) throw new Error(`Status ${reply.status} for ${url}`);
    return await reply.text();
  } catch (error) {
    failed.add(url);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** In its own place, so that the look does not depend on which screens came first. */
async function addStyles(name: string, place: number): Promise<void> {
  await read(`static/${name}`, isNoPage);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `static/${name}` });
  link.dataset.place = String(place);
  const added = Array.from(document.querySelectorAll<HTMLElement>("link[data-place]"));
  const next = added.find(({ dataset }) => Number(dataset.place) > place);
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`No styles in ${name}`));
    };
    document.head.insertBefore(link, next ?? null);
  });
}
