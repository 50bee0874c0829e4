import { useGames } from "../api/hooks";
import { PlanForm } from "../teacher/PlanForm";
import { Page } from "../ui/Page";
import { t } from "../wording/text";
import { openAtFront } from "./OpenClass";
import { NotesLinks } from "./Print";

/** What the static site says in place of a class's pages. Teaching from the front needs no server. */
export function NeedsServer({ joining }: { joining: boolean }) {
  const games = useGames();
  return (
    <Page title={t(joining ? "join.title" : "home.teach")}>
      <div class="paper stack centred">
        <p class="lead">{t(joining ? "needs_server.join" : "needs_server.teach")}</p>
        <a class={joining ? "button primary" : "button"} href="#/">
          {t("needs_server.play_here")}
        </a>
      </div>
      {!joining && games && (
        <div class="paper stack">
          <h2>{t("needs_server.front")}</h2>
          <PlanForm games={games} action={t("front.title")} onPlan={openAtFront} />
        </div>
      )}
      {!joining && <NotesLinks />}
    </Page>
  );
}
