import { HowTo } from "../panels/HowTo";
import type { GameCover } from "../table/game";
import { Page } from "../ui/Page";
import { t } from "../wording/text";
export const HowToPage = ({ game }: { game: GameCover }) => (
  <Page title={t(`${game.prefix}.name`)}>
    <div class="paper stack">
      <h2>{t("how.title")}</h2>
      <HowTo game={game} />
    </div>
  </Page>
);
