// A language's wording, and what prints Arabic, join the engine when they are first needed.
import type { PyodideAPI } from "pyodide";
import type { Question } from "../messages";
import { unpacked } from "./parts";

const SHAPING = "shaping";
const NAMED_LANGUAGE = /[?"]language(?:=|":")([\w-]+)/;
const PRINTING = /^sheets\/|"printed":true/;
const SHAPED = /\p{Script=Arabic}/u;

export const forPlaying = (language: string): string[] =>
  (EXTRAS_BY_LANGUAGE[language] ?? []).filter((name) => name !== SHAPING);

export function forAnswering({ path, body }: Question): string[] {
  const language = NAMED_LANGUAGE.exec(path + body)?.[1] ?? "";
  if (!PRINTING.test(path + body)) return forPlaying(language);
  return SHAPED.test(body) ? [...forPlaying(language), SHAPING] : (EXTRAS_BY_LANGUAGE[language] ?? []);
}

export class Extras {
  private readonly added = new Map<string, Promise<void>>();

  constructor(
    private readonly site: string,
    private readonly pyodide: PyodideAPI,
  ) {}

  /** Without one that cannot be fetched, the engine goes on in English, or leaves a line for an Arabic name. */
  async add(names: string[]): Promise<void> {
    for (const name of names) {
      if (!this.added.has(name)) this.added.set(name, this.unpack(name));
      await this.added.get(name)?.catch(() => this.added.delete(name));
    }
  }

  private async unpack(name: string): Promise<void> {
    const zip = await unpacked(this.site, EXTRAS[name] as string);
    this.pyodide.unpackArchive(await zip.arrayBuffer(), "zip");
    this.pyodide.pyimport("deckdice.browser.extras").notice_new_files();
  }
}
