import type { NastyOptions } from "../../api/types";
import { t } from "../../wording/text";

// Spots on a three by three grid, numbered across from the top left.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const dieLabel = (digit: number | null): string =>
  digit === null ? t("nasty.roll") : t("nasty.die_shows", { digit });

export function Die({ digit, kind }: { digit: number | null; kind: NastyOptions["die"] }) {
  const numeral = (
    <text x="50" y={kind === "1-6" ? 68 : 63} text-anchor="middle" font-size="48">
      {digit ?? "?"}
    </text>
  );
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      {kind === "1-6" ? (
        <>
          <rect class="die-face" x="6" y="6" width="88" height="88" rx="18" />
          {digit === null
            ? numeral
            : PIPS[digit]?.map((pip) => (
                <circle key={pip} cx={28 + (pip % 3) * 22} cy={28 + Math.floor(pip / 3) * 22} r="8.5" />
              ))}
        </>
      ) : (
        <>
          <path class="die-side" d="M50 3l46 36v27L50 97 4 66V39z" />
          <path class="die-face" d="M50 3l32 59-32 19-32-19z" />
          <path class="die-edge" d="M4 66l14-4M96 66l-14-4M50 81v16" />
          {numeral}
        </>
      )}
    </svg>
  );
}
