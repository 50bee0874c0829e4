import { useGames } from "../api/hooks";
import { call } from "../api/http";
import type { OpenedRoom, Plan } from "../api/types";
import { addressOf, keepPass } from "../device/passes";
import { redirect } from "../router";
import { PlanForm } from "../teacher/PlanForm";
import { t } from "../text";
import { Page } from "../ui/Page";
import { NotesLinks } from "./Print";

export function OpenClass() {
  const games = useGames();
  async function open(plan: Plan) {
    const pass = { ...(await call<OpenedRoom>("rooms", { body: plan })), screen: "teach" as const };
    keepPass(pass);
    redirect(addressOf(pass));
  }
  return (
    <Page title={t("home.teach")}>
      <div class="paper">{games && <PlanForm games={games} action={t("teach.open")} onPlan={open} />}</div>
      <NotesLinks />
    </Page>
  );
}
