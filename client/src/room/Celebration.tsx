import { range } from "../ui/fields";
import { Portrait } from "../ui/Portrait";
import "./celebration.css";

const PIECES = 48;

/** The winner beside their cup, under falling confetti that is in nobody's way. */
export function Celebration({ character }: { character: number | null | undefined }) {
  return (
    <div class="celebration" aria-hidden="true">
      <div class="confetti">
        {range(0, PIECES - 1).map((index) => (
          <i
            key={index}
            class={`colour-${index % 6}`}
            style={{ "--across": (index * 37) % 100, "--late": (index * 11) % 16 }}
          />
        ))}
      </div>
      {typeof character === "number" && <Portrait number={character} bare />}
      <div class="trophy" aria-hidden="true">
        {range(0, 13).map((index) => (
          <i key={index} class={`colour-${index % 6}`} style={{ "--index": index }} />
        ))}
        <svg viewBox="0 0 120 110" aria-hidden="true">
          <path class="handles" d="M32 20H12c0 22 8 32 26 34M88 20h20c0 22-8 32-26 34" />
          <path class="cup" d="M30 6h60v30c0 18-10 30-23 34v14h13v10H40V84h13V70C40 66 30 54 30 36z" />
          <rect class="base" x="30" y="92" width="60" height="14" rx="4" />
          <path
            class="star"
            d="M60 20l4.6 10.5 11.4 1.1-8.6 7.7 2.5 11.2-9.9-5.9-9.9 5.9 2.5-11.2-8.6-7.7 11.4-1.1z"
          />
        </svg>
      </div>
    </div>
  );
}
