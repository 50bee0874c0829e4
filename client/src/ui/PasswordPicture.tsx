// The pictures that passwords are made of. Each has a shape of its own, so colour is never the only clue.
import "@python/wording/en/sign_in.ftl";
import { t } from "../wording/text";
import "./portrait.css";

const DRAWN = [
  ["star", "#ffc53d", "M24 4l6 13.5 14.6 1.4-11 9.8 3.2 14.4L24 35.5l-12.8 7.6 3.2-14.4-11-9.8L18 17.5z"],
  ["moon", "#d9d2f5", "M30 5a19.5 19.5 0 1 0 13 28A17 17 0 0 1 30 5z"],
  [
    "sun",
    "#ff9f2e",
    "M24 14a10 10 0 1 0 .01 0zM24 3v6M24 39v6M3 24h6M39 24h6M9 9l4 4M35 35l4 4M39 9l-4 4M13 35l-4 4",
  ],
  ["heart", "#f0587a", "M24 43C14 34 4 27 4 17a10.5 10.5 0 0 1 20-4 10.5 10.5 0 0 1 20 4c0 10-10 17-20 26z"],
  ["fish", "#59b7f2", "M3 24c8-15 23-14 31-3l11-8v22l-11-8C26 38 11 39 3 24zM13 22v1"],
  ["apple", "#e04438", "M24 15C12 8 3 19 8 32s12 12 16 10c4 2 11 3 16-10s-4-24-16-17zM24 15q0-8 6-11"],
  ["tree", "#4aa64f", "M24 3l12 16h-6l12 17H6l12-17h-6zM21 36h6v9h-6z"],
  ["house", "#f3b27a", "M24 5l20 18h-6v20H10V23H4zM20 43V30h8v13"],
  ["boat", "#7fd4cf", "M4 33h40l-8 10H12zM24 33V4l15 23H24M19 12L9 27h10z"],
  ["key", "#e6c84a", "M14 14a10 10 0 1 0 9.5 13H33v7h5v-7h2v7h5V21H23.5A10 10 0 0 0 14 14zM11 24h1"],
  ["umbrella", "#b58cf0", "M4 25a20 20 0 0 1 40 0zM24 25v15a4 4 0 0 1-8 0 4 4 0 0 0 8 0"],
  [
    "car",
    "#ff8a5c",
    "M3 34v-9l7-2 6-11h16l7 11 6 2v9zM14 30a5 5 0 1 0 .01 0zM35 30a5 5 0 1 0 .01 0zM10 23h29M24 12v11",
  ],
] as const;

export const PICTURES = DRAWN.map((_, number) => number);

export function PasswordPicture({ number }: { number: number }) {
  const [name, fill, path] = DRAWN[number] ?? DRAWN[0];
  return (
    <svg class="password-picture" viewBox="0 0 48 48" role="img" aria-label={t(`picture.${name}`)}>
      <path
        d={path}
        fill={fill}
        stroke="currentcolor"
        stroke-width="2.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
