import type { NastyView } from "../../api/types";
import { Maths } from "../../ui/Maths";
import { t } from "../../wording/text";

/** The round's target, if there is one. */
export const Target = ({ game: { target } }: { game: NastyView }) =>
  target ? (
    <p class="nasty-target">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="17" />
        <circle cx="20" cy="20" r="6" />
      </svg>
      {t("nasty.target")}{" "}
      <b>
        <Maths text={target} />
      </b>
    </p>
  ) : null;

export const Distance = ({ distance }: { distance: string }) => (
  <b class="nasty-distance">
    <Maths text={/[1-9]/.test(distance) ? t("nasty.distance", { distance }) : t("nasty.bullseye")} />
  </b>
);
