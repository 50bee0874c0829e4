import { useGames } from "../api/hooks";
import { act } from "../api/http";
import type { Plan } from "../api/types";
import { HeldBooks } from "../book/HeldBooks";
import { enterRoom, openRoom } from "../device/opening";
import { PlanForm } from "../teacher/PlanForm";
import { Page } from "../ui/Page";
import { t } from "../wording/text";
import { WaysBack } from "./LostRoom";
import { NotesLinks } from "./Print";

export async function openAtFront(plan: Plan): Promise<void> {
  const room = await openRoom({ ...plan, ranks: "top" });
  await act(room, { type: "front", way: "class" });
  enterRoom(room, "teach");
}

export function OpenClass() {
  const games = useGames();
  const open = async (plan: Plan) => enterRoom(await openRoom({ ...plan, ranks: "top" }), "teach");
  return (
    <Page title={t("home.teach")}>
      <HeldBooks />
      <div class="paper">
        {games && <PlanForm games={games} action={t("teach.open")} onPlan={open} onFront={openAtFront} />}
      </div>
      <details class="paper">
        <summary>{t("way_back.question")}</summary>
        <WaysBack />
      </details>
      <NotesLinks />
      <div class="row centred">
        <a class="button quiet" href="#/check">
          {t("check.title")}
        </a>
      </div>
    </Page>
  );
}
