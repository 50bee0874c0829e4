import { useGames } from "../api/hooks";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { t } from "../wording/text";

export const PlayAgain = () => (
  <>
    <FreshGame />
    <KeepScores />
  </>
);

export function FreshGame() {
  const { send } = useRoom();
  return (
    <Button kind="primary" icon="play" next onClick={() => send({ type: "start", carry_totals: false })}>
      {t("final.again")}
    </Button>
  );
}

export function KeepScores() {
  const { view, send } = useRoom();
  if (!useGames()?.find((game) => game.name === view.plan.game)?.carries_totals) return null;
  return (
    <Button onClick={() => send({ type: "start", carry_totals: true })}>{t("final.again_carry")}</Button>
  );
}
