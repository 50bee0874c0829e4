// Keeping each language that the device shows, and no other.
import { languageNamed, wantedLanguage } from "../device/language";
import { settings } from "../device/settings";
import { shown } from "../wording/language";
import { keep, keptLanguages } from "./kept";

const PATIENCE_MS = 10_000;
const site = new URL(".", location.href).href;

// The site's pages come whole, so a language has one file.
const wordingOf = (code: string) => `static/${code}-${languageNamed(code)?.hash}-0.txt`;
const extrasOf = (code: string) => (EXTRAS_BY_LANGUAGE[code] ?? []).flatMap((name) => EXTRAS[name] ?? []);

/** Now, and whenever it changes. */
export function keepShownLanguage(): Promise<void> {
  const keepIt = () => keep(site, [wordingOf(shown.language), ...extrasOf(shown.language)]).catch(() => {});
  new MutationObserver(keepIt).observe(document.documentElement, { attributeFilter: ["lang"] });
  addEventListener("online", keepIt);
  return keepIt();
}

/** A language that was picked with no network would leave the page with no words at all. */
export async function settleForKeptLanguage(): Promise<void> {
  if (!navigator.serviceWorker?.controller) return;
  const language = (await keptLanguages(site).catch(() => [])).filter(languageNamed).pop();
  const tooLong = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  await Promise.race([keep(site, [wordingOf(wantedLanguage().code)]), tooLong]).catch(
    () => language && settings.set({ language }),
  );
}
