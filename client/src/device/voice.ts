import { useEffect } from "preact/hooks";
import { spoken } from "../wording/maths";
import { settings } from "./settings";

const KEPT_MS = 3000;
const LONGEST_QUEUE = 3;
let queued = 0;

/** Only the device's own voices: the others would send the children's names to a server. */
export const localVoice = (): SpeechSynthesisVoice | undefined => {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
};

export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  // A voice that falls behind the game is worse than one that skips.
  if (queued >= LONGEST_QUEUE) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(spoken(text));
  utterance.voice = voice;
  utterance.rate = 0.95;
  utterance.onend = utterance.onerror = () => queued--;
  queued++;
  speechSynthesis.speak(utterance);
}

/** Tells a screen reader, and reads aloud if that is on. Never pass it a hidden card. */
export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = spoken(text);
  document.getElementById("announcements")?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
  if (settings.get().readAloud) speak(text);
}

export function useAnnounced(text: string | null | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

// Browsers load their voices only after the first time of asking.
localVoice();
