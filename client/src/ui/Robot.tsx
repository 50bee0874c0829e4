// The computers, one for each level. None is ever cross or sad: it is no kindness to a child who has won.
import type { ComponentChildren } from "preact";
import type { Level } from "../api/types";
import "./portrait.css";

export type Mood = "calm" | "thinking" | "surprised" | "happy";

const INK = "#2b2118";
const LIGHT = "#8ff5e0";

const HEADS: Record<Level, [string, ComponentChildren]> = {
  easy: [
    "#9be07f",
    [
      <path key="aerial" d="M50 26V14" />,
      <circle key="bobble" cx="50" cy="11" r="6" fill="#ff9fc4" />,
      <circle key="head" cx="50" cy="58" r="34" />,
    ],
  ],
  medium: [
    "#ffd95e",
    [
      <path key="bolt" d="M56 2L40 18h10l-5 12 17-17H52z" fill="#ff8a3c" />,
      <path key="ears" d="M6 48h88v20H6z" />,
      <rect key="head" x="14" y="28" width="72" height="62" rx="16" />,
    ],
  ],
  hard: [
    "#7cc4ff",
    [
      <path key="aerials" d="M34 30L24 10M66 30l10-20" />,
      <path key="tips" d="M24 5a5 5 0 1 0 .01 0zM76 5a5 5 0 1 0 .01 0z" fill="#ff6b5e" />,
      <path key="head" d="M28 26h44l21 32-21 33H28L7 58z" />,
    ],
  ],
  expert: [
    "#d9a6ff",
    [
      <path key="teeth" d="M24 32l-3-20 16 10 13-17 13 17 16-10-3 20z" fill="#ffc53d" />,
      <path key="head" d="M22 28h56q12 0 12 14v22q0 28-40 28T10 64V42q0-14 12-14z" />,
    ],
  ],
};
const FACES: Record<Mood, string> = {
  calm: "M38 50v6M62 50v6M41 66q9 7 18 0",
  thinking: "M42 48v5M66 48v5M45 68h11",
  surprised: "M38 48a4 4 0 1 0 .01 0zM62 48a4 4 0 1 0 .01 0zM50 62a4 5 0 1 0 .01 0z",
  happy: "M32 55q6-9 12 0M56 55q6-9 12 0M39 63h22q-2 9-11 9t-11-9z",
};

export function Robot({ level, mood = "calm" }: { level: Level; mood?: Mood }) {
  const [colour, head] = HEADS[level];
  return (
    <svg class={`portrait robot-${mood}`} viewBox="0 0 100 100" aria-hidden="true">
      <g fill={colour} stroke={INK} stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        {head}
        <rect x="24" y="40" width="52" height="38" rx="13" fill={INK} />
        <path d={FACES[mood]} fill="none" stroke={LIGHT} stroke-width="4.5" />
      </g>
    </svg>
  );
}
