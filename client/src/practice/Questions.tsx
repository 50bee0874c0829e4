import "@python/wording/en/practice.ftl";
import "@python/wording/en/summary.ftl";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { DoSum, PracticeView } from "../api/types";
import { chime } from "../device/sounds";
import { useAnnounced } from "../device/voice";
import { SumDesk } from "../sums/SumDesk";
import { classes } from "../ui/classes";
import { range } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t } from "../wording/text";
import "./practice.css";

interface Props {
  view: PracticeView;
  place: unknown[];
  make: (move: DoSum["move"], quietly?: boolean) => Promise<boolean>;
  picturesOn?: boolean;
  /** What to do once it is finished. */
  children: ComponentChildren;
}

/** Ten questions, with a star for each that was right first time. */
export function Questions({ view, place, make, picturesOn = false, children }: Props) {
  const { results, count, sum } = view;
  const stars = results.filter(Boolean).length;
  const praise = t("practice.stars", { count: stars });
  useAnnounced(sum ? null : `${t("practice.finished")} ${praise}`);
  useEffect(() => {
    if (!sum) chime("win");
  }, [!sum]);
  return (
    <>
      <div class="practice-stars" aria-hidden="true">
        {range(0, count - 1).map((at) => (
          <span key={at} class={classes("", { won: results[at], done: at < results.length })}>
            {results[at] && <Icon name="star" />}
          </span>
        ))}
      </div>
      {sum ? (
        <SumDesk key={sum.index} sum={sum} place={place} make={make} picturesOn={picturesOn} />
      ) : (
        <div class="paper stack centred sum practice-end">
          <h2 tabIndex={-1} data-rest>
            {t("practice.finished")}
          </h2>
          <p class="lead">{praise}</p>
          <div class="row centred">{children}</div>
        </div>
      )}
    </>
  );
}
