import { fetchedGames } from "../games/registry";
import { SettingsForm } from "../panels/SettingsForm";
import { Page } from "../ui/Page";
import { t } from "../wording/text";
export const SettingsPage = () => (
  <Page title={t("settings.title")} subtitle={t("settings.here")}>
    <div class="paper">
      <SettingsForm games={fetchedGames()} />
    </div>
  </Page>
);
