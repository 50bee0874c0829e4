import { stored } from "./store";

export const settings = stored("settings", {
  theme: "auto" as "auto" | "table" | "dark" | "contrast",
  sounds: false,
  readAloud: false,
  quick: false,
  circles: false,
  /** The games that need no guide any more. */
  learnt: [] as string[],
});

export function applyTheme(): void {
  const { theme } = settings.get();
  const prefers = (query: string) => matchMedia(`(prefers-${query})`).matches;
  const device = prefers("contrast: more") ? "contrast" : prefers("color-scheme: dark") ? "dark" : "table";
  document.documentElement.dataset.theme = theme === "auto" ? device : theme;
}

export function markLearnt(game: string): void {
  const { learnt } = settings.get();
  if (!learnt.includes(game)) settings.set({ learnt: [...learnt, game] });
}
