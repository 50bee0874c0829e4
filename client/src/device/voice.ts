import { useEffect } from "preact/hooks";
import { shown } from "../wording/language";
import { spoken } from "../wording/maths";
import { settings } from "./settings";

const KEPT_MS = 3000;
const LONGEST_QUEUE = 3;
/** Apple lists its joke voices first. These are its ordinary ones. */
const ORDINARY =
  /^(Daniel|Karen|Moira|Rishi|Samantha|Tessa|M[oó]nica|Paulina|Thomas|Am[eé]lie|Ting-?ting)\b/i;

let supported = false;
const readsAloud = () => supported || settings.get().readAloud;

/** The teacher may turn reading aloud on for one pupil. It is not kept, since the device may be shared. */
export function useReadAloudSupport(on: boolean): void {
  supported = on;
  useEffect(
    () => () => {
      supported = false;
    },
    [],
  );
}

const queued = new Set<SpeechSynthesisUtterance>();

/** Hong Kong's voices are listed as Chinese, and speak Cantonese. */
const isOfLanguage = (tag: string) => tag.split(/[-_]/)[0] === shown.language && !/^zh.(HK|MO)/.test(tag);

/** Only the device's own voices: the others would send the children's names to a server. */
export function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && isOfLanguage(voice.lang),
  );
  // Older WebKit calls every voice the default.
  const defaults = voices.filter((voice) => voice.default);
  if (defaults.length === 1) return defaults[0];
  const merit = ({ name, lang }: SpeechSynthesisVoice) =>
    2 * Number(ORDINARY.test(name)) + Number(lang.toLowerCase() === navigator.language.toLowerCase());
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  // WebKit sends no event for a line that it refused, or that was cancelled while it waited.
  if (!speechSynthesis.speaking && !speechSynthesis.pending) queued.clear();
  // A voice that falls behind the game is worse than one that skips.
  if (queued.size >= LONGEST_QUEUE) {
    queued.clear();
    speechSynthesis.cancel();
  }
  const utterance = new SpeechSynthesisUtterance(spoken(text));
  utterance.voice = voice;
  utterance.lang = voice.lang; // Android goes by this
  utterance.rate = 0.95;
  utterance.onend = utterance.onerror = () => queued.delete(utterance);
  queued.add(utterance);
  speechSynthesis.speak(utterance);
}

/** Tells a screen reader, and reads aloud if that is on. Never pass it a hidden card. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = spoken(text);
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
  if (readsAloud()) speak(text);
}

export function useAnnounced(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

let woken = false;

/** An iPad says nothing until it has once been asked to speak during a tap. */
function wake(event: Event): void {
  if (woken || !event.isTrusted || !readsAloud() || !localVoice()) return;
  woken = true;
  speak("");
}

addEventListener("click", wake, true);

// Browsers load their voices only after the first time of asking.
localVoice();
