import type { GameUi } from "../games/game";
import { series, t } from "../text";
import { Maths } from "../ui/Maths";
import { Page } from "../ui/Page";

export const Points = ({ prefix, numbered }: { prefix: string; numbered?: boolean }) => {
  const List = numbered ? "ol" : "ul";
  return (
    <List class="points">
      {series(prefix).map((point) => (
        <li key={point}>
          <Maths text={point} />
        </li>
      ))}
    </List>
  );
};

export function HowTo({ game }: { game: GameUi }) {
  return (
    <div class={`stack accent-${game.name}`}>
      <div class="banner">
        <game.Art />
        <p>{t(`${game.prefix}.tagline`)}</p>
      </div>
      <Points prefix={`${game.prefix}.how`} numbered />
      <h3>{t("how.tips")}</h3>
      <Points prefix={`${game.prefix}.tips`} />
    </div>
  );
}

export const HowToPage = ({ game }: { game: GameUi }) => (
  <Page title={t(`${game.prefix}.name`)}>
    <div class="paper stack">
      <h2>{t("how.title")}</h2>
      <HowTo game={game} />
    </div>
  </Page>
);
