import { stored } from "./store";

export const settings = stored("settings", {
  theme: "auto" as "auto" | "table" | "dark" | "contrast",
  /** Until one is chosen, the browser's. */
  language: "",
  sounds: false,
  soundsOffered: false,
  readAloud: false,
  quick: false,
  circles: false,
  /** The games that need no guide any more. */
  learnt: [] as string[],
});

const MORE_CONTRAST = matchMedia("(prefers-contrast: more)");
const DARK = matchMedia("(prefers-color-scheme: dark)");

export function applyTheme(): void {
  const { theme } = settings.get();
  const device = MORE_CONTRAST.matches ? "contrast" : DARK.matches ? "dark" : "table";
  document.documentElement.dataset.theme = theme === "auto" ? device : theme;
}

export function followDeviceTheme(): void {
  applyTheme();
  for (const preference of [MORE_CONTRAST, DARK]) preference.addEventListener("change", applyTheme);
}

export function markLearnt(game: string): void {
  const { learnt } = settings.get();
  if (!learnt.includes(game)) settings.set({ learnt: [...learnt, game] });
}
