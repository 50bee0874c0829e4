import { Page } from "../ui/Page";
import { t } from "../wording/text";
import { NotesLinks } from "./Print";

/** What the static site says in place of a class's pages. */
export const NeedsServer = ({ joining }: { joining: boolean }) => (
  <Page title={t(joining ? "join.title" : "home.teach")}>
    <div class="paper stack centred">
      <p class="lead">{t(joining ? "needs_server.join" : "needs_server.teach")}</p>
      <a class="button primary" href="#/">
        {t("needs_server.play_here")}
      </a>
    </div>
    {!joining && <NotesLinks />}
  </Page>
);
