// Twelve animals in six colours, by which a child who cannot read finds their name.
import type { ComponentChildren } from "preact";
import "./portrait.css";

const INK = "#2b2118";
const CREAM = "#fff6e3";
const PINK = "#f59bb0";

/** Drawn on the left, and again in a mirror. */
const both = (left: ComponentChildren) => (
  <>
    {left}
    <g transform="matrix(-1 0 0 1 100 0)">{left}</g>
  </>
);
const nose = <ellipse cx="50" cy="62" rx="4" ry="3" fill={INK} />;
const muzzle = <ellipse cx="50" cy="68" rx="14" ry="11" fill={CREAM} stroke="none" />;
const whiskers = both(<path d="M34 63l-18-3M34 68l-17 4" fill="none" />);

interface Animal {
  fur: string;
  behind?: ComponentChildren;
  face: ComponentChildren;
}

const ANIMALS: Animal[] = [
  { fur: "#a9b0b8", behind: both(<path d="M23 48V17l24 15z" />), face: [whiskers, nose] },
  {
    fur: "#e3b778",
    face: [muzzle, nose, both(<path d="M32 32C12 30 6 62 17 68s14-20 15-36z" fill="#7a4a24" />)],
  },
  { fur: "#ffffff", behind: both(<ellipse cx="38" cy="24" rx="8" ry="19" />), face: [whiskers, nose] },
  { fur: "#a86f3f", behind: both(<circle cx="27" cy="33" r="11" />), face: [muzzle, nose] },
  {
    fur: "#6cc24f",
    behind: both(<circle cx="34" cy="33" r="12" />),
    face: both(<circle cx="29" cy="65" r="4" fill={PINK} stroke="none" />),
  },
  {
    fur: "#f9b9c6",
    behind: both(<path d="M24 46l-5-22 22 8z" />),
    face: [<ellipse key="snout" cx="50" cy="61" rx="10" ry="6" fill={PINK} />, both(<path d="M46 60v2" />)],
  },
  {
    fur: "#f08a33",
    behind: both(<path d="M22 50l-4-35 28 17z" />),
    face: [both(<path d="M21 58q22-2 29 10v14Q26 80 21 58z" fill={CREAM} stroke="none" />), nose],
  },
  {
    fur: "#ffffff",
    behind: both(<circle cx="27" cy="34" r="10" fill={INK} />),
    face: [both(<ellipse cx="37" cy="53" rx="9" ry="10" fill="#6b625a" stroke="none" />), nose],
  },
  {
    fur: "#ffd166",
    behind: (
      <path
        d="M50 12l12 9 15-1 3 15 12 10-7 13 3 15-14 6-7 13-17-5-17 5-7-13-14-6 3-15-7-13 12-10 3-15 15 1z"
        fill="#c96a1b"
      />
    ),
    face: [muzzle, nose],
  },
  {
    fur: "#cfc4ba",
    behind: both(<circle cx="24" cy="32" r="17" fill={PINK} />),
    face: [whiskers, nose],
  },
  {
    fur: "#9b7bd1",
    behind: both(<path d="M24 44l-3-22 20 10z" />),
    face: [
      both(<circle cx="38" cy="51" r="11" fill={CREAM} />),
      <path key="beak" d="M45 58h10l-5 9z" fill="#ffc53d" />,
    ],
  },
  {
    fur: "#8a5a36",
    behind: both(<circle cx="17" cy="56" r="10" fill="#f3d2a5" />),
    face: [
      both(<path d="M50 46C40 34 22 46 31 61c-4 12 6 18 19 18z" fill="#f3d2a5" stroke="none" />),
      both(<path d="M47 61v1" />),
    ],
  },
];

const NAMES = [
  "cat",
  "dog",
  "rabbit",
  "bear",
  "frog",
  "pig",
  "fox",
  "panda",
  "lion",
  "mouse",
  "owl",
  "monkey",
] as const;

export const CHARACTERS: [number, string][] = NAMES.map((name, number) => [number, `animal.${name}`]);

/** With `bare`, it has no background of its own. */
export function Portrait({ number, bare }: { number: number; bare?: boolean }) {
  const { fur, behind, face } = ANIMALS[number % ANIMALS.length] as Animal;
  const colour = (number + Math.floor(number / ANIMALS.length)) % 6;
  return (
    <svg class={`portrait colour-${colour}`} viewBox="0 0 100 100" aria-hidden="true">
      {!bare && <rect width="100" height="100" rx="22" />}
      <g fill={fur} stroke={INK} stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">
        {behind}
        <ellipse cx="50" cy="56" rx="30" ry="27" />
        {face}
        {both(<circle cx="38" cy="52" r="2.8" fill={INK} />)}
        <path d="M42 70q8 7 16 0" fill="none" />
      </g>
    </svg>
  );
}
