import { settings } from "./settings";

/** Pitches in hertz, played one after another. */
const TUNES = {
  tap: [392],
  roll: [262, 330, 294],
  pass: [440, 330],
  turn: [523, 659],
  right: [523, 659, 784],
  win: [392, 523, 659, 784, 659, 784, 1047, 1047],
};
const NOTE_SECONDS = 0.11;

let audio: AudioContext | null = null;

// iPads allow sound to start only during a tap.
function wake(): void {
  if (!settings.get().sounds || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
}

addEventListener("click", wake);

/** During a tap. It plays a little, so that the child knows that it worked. */
export function turnSounds(sounds: boolean): void {
  settings.set({ sounds });
  wake();
  chime("right");
}

export function chime(tune: keyof typeof TUNES): void {
  if (!audio || !settings.get().sounds) return;
  for (const [index, pitch] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}
