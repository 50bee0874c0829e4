import type { TargetView } from "../../api/types";
import type { TableProps } from "../../table/game";
import { t } from "../../wording/text";

export function soloResult({ game: { options, rounds, solved } }: TableProps<TargetView>) {
  const count = solved ?? 0;
  if (options.daily) return { headline: t("target.daily.result", { count }), triumph: count > 0 };
  return {
    headline: t(count === rounds ? "target.solo.perfect" : "target.solo", { count }),
    triumph: count * 2 >= rounds,
  };
}
