import { useGames } from "../api/hooks";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { t } from "../wording/text";

export function PlayAgain() {
  const { view, send } = useRoom();
  const carries = useGames()?.find((game) => game.name === view.plan.game)?.carries_totals;
  const start = (carry_totals: boolean) => () => send({ type: "start", carry_totals });
  return (
    <>
      <Button kind="primary" icon="play" next onClick={start(false)}>
        {t("final.again")}
      </Button>
      {carries && <Button onClick={start(true)}>{t("final.again_carry")}</Button>}
    </>
  );
}
