// Which language the page is in. It changes in place, so that nothing half done is lost.
import { useEffect, useState } from "preact/hooks";
import { ENGLISH, shown } from "../wording/language";
import { fetchWordingIn, LANGUAGES } from "./files";
import { whenLoaded } from "./parts";
import { settings } from "./settings";
import { stored } from "./store";

type Listed = (typeof LANGUAGES)[number];

/** From the teacher, and so not kept, since the device may be shared. */
const given = { language: "", notation: "", token: "" };
/** A pupil's own choice outweighs the teacher's, and is not passed on to the next child. */
const picked = stored("picked", { language: "", by: "" });
// Too little of the token to sign in with. A new choice by the teacher starts afresh.
const picker = () => `${given.token.slice(-6)} ${given.language}`;
const listeners = new Set<() => void>();
let stopFetching = () => {};

export const languageNamed = (code: string | undefined): Listed | undefined =>
  LANGUAGES.find((each) => each.code === code);

/** The one that is on show, or on its way. */
export function wantedLanguage(): Listed {
  const browsers = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const { language, by } = picked.get();
  const own = by === picker() ? language : "";
  const codes = [own, given.language, settings.get().language, ...browsers, ENGLISH];
  return codes.map(languageNamed).find(Boolean) as Listed;
}

function show(language: Listed): void {
  const { notation, code: notationOf } = languageNamed(given.notation) ?? language;
  Object.assign(shown, {
    language: language.code,
    rightToLeft: language.direction === "rtl",
    notation,
    notationOf,
  });
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  document.documentElement.dataset.point = notation.point;
  fetchWordingIn(language).catch(() => {}); // whatever asked for a file tries it again
  for (const listener of listeners) listener();
}

/** Before any wording is fetched. */
export function startInOwnLanguage(): void {
  show(wantedLanguage());
  addEventListener("languagechange", follow);
}

function follow(): void {
  const [now, next] = [languageNamed(shown.language) as Listed, wantedLanguage()];
  stopFetching();
  show(now);
  if (next !== now) stopFetching = whenLoaded([{ load: () => fetchWordingIn(now, next) }], () => show(next));
}

export function chooseLanguage(language: string): void {
  if (given.token) picked.set({ language, by: picker() });
  else settings.set({ language });
  follow();
}

/** For as long as the screen that calls it is on show. */
export function useGiven(what: keyof typeof given, code = ""): void {
  useEffect(() => {
    if (!code) return;
    given[what] = code;
    follow();
    return () => {
      given[what] = "";
      // The next screen may well be given the same.
      setTimeout(follow, 500);
    };
  }, [code]);
}

/** Draws again when the language or the notation changes. */
export function useLanguage(): string {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const listener = () => setChanges((count) => count + 1);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return shown.language;
}
