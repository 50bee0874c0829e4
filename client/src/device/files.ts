// Fetching the files that the build has listed in index.html.
import { addWording } from "../wording/catalogue";
import type { Language } from "../wording/language";

interface Manifest {
  /** Stylesheets are in the order in which they apply. */
  files: string[];
  /** What each part needs, as places in `files`. */
  parts: Record<string, number[]>;
  /** English is first. The hash is in the names of that language's wording. */
  languages: (Language & { hash: string })[];
}

const GIVE_UP_MS = 15_000;

const listing = document.getElementById("manifest")?.textContent ?? "";
const manifest: Manifest = JSON.parse(listing);
const fetches = new Map<string, Promise<void>>();
/** The cache may hold the wrong answer for these. */
const failed = new Set<string>();

export const LANGUAGES = manifest.languages;
type Listed = Manifest["languages"][number];

/** The files of wording that have been asked for so far, and the languages that more of them are wanted in. */
const wording = { names: new Set<string>(), languages: [] as Listed[] };

export async function fetchFilesOf(part: string): Promise<void> {
  await Promise.all((manifest.parts[part] ?? []).map(fetchFile));
}

/** During a change of language, a part that is on its way needs its wording in both the old one and the new. */
export async function fetchWordingIn(...languages: Listed[]): Promise<void> {
  wording.languages = languages;
  await Promise.all(Array.from(wording.names, fetchWording));
}

/** Which version of the pages a reload would bring, if any. Another has none of this one's files. */
export async function servedVersion(): Promise<"same" | "other" | null> {
  const page = await read(location.pathname, () => true).catch(() => "");
  if (!page.includes('id="manifest"')) return null;
  return page.includes(listing) ? "same" : "other";
}

function once(name: string, work: (url: string) => Promise<unknown>): Promise<void> {
  const fetching =
    fetches.get(name) ??
    work(`static/${name}`).then(
      () => {},
      (error) => {
        fetches.delete(name);
        throw error;
      },
    );
  fetches.set(name, fetching);
  return fetching;
}

function fetchFile(place: number): Promise<void> {
  const name = manifest.files[place] as string;
  if (name.endsWith(".css")) return once(name, () => addStyles(name, place));
  // A browser never tries a failed import again, so a script is first got safely into its cache.
  return name.endsWith(".js") ? once(name, (url) => read(url, isNoPage)) : fetchWording(name);
}

async function fetchWording(name: string): Promise<void> {
  wording.names.add(name);
  const fetchIn = (language: Listed) =>
    once(`${language.code}-${language.hash}-${name}`, async (url) =>
      addWording(language, await read(url, isNoPage)),
    );
  await Promise.all(wording.languages.map(fetchIn));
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
