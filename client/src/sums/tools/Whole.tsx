import { settings } from "../../device/settings";

interface Props {
  /** How many equal parts the whole is cut into. */
  parts: number;
  /** The colour of each part that is filled, from the first. */
  filled: number[];
}

const onCircle = (turn: number) =>
  `${50 + 47 * Math.sin(2 * Math.PI * turn)} ${50 - 47 * Math.cos(2 * Math.PI * turn)}`;

/** One whole, as a bar or as a circle. */
export function Whole({ parts, filled }: Props) {
  const { circles } = settings.useValue();
  const shape = (part: number) => {
    if (!circles) return `M${2 + (236 * part) / parts} 2h${236 / parts}v46h${-236 / parts}z`;
    if (parts === 1) return "M50 3a47 47 0 1 1 0 94 47 47 0 1 1 0-94z";
    return `M50 50L${onCircle(part / parts)}A47 47 0 0 1 ${onCircle((part + 1) / parts)}z`;
  };
  return (
    <svg
      class={circles ? "one-whole circle" : "one-whole"}
      viewBox={circles ? "0 0 100 100" : "0 0 240 50"}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {Array.from({ length: parts }, (_, part) => (
        <path
          key={`${parts}.${part}`}
          d={shape(part)}
          class={part < filled.length ? `filled colour-${filled[part]}` : ""}
        />
      ))}
    </svg>
  );
}
