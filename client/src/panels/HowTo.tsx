import type { GameCover } from "../table/game";
import { Maths } from "../ui/Maths";
import { series, t } from "../wording/text";

export const Points = ({ points, numbered }: { points: string[]; numbered?: boolean }) => {
  const List = numbered ? "ol" : "ul";
  return (
    <List class="points">
      {points.map((point) => (
        <li key={point}>
          <Maths text={point} />
        </li>
      ))}
    </List>
  );
};

export function HowTo({ game }: { game: GameCover }) {
  return (
    <div class={`stack accent-${game.name}`}>
      <div class="banner">
        <game.Art />
        <p>{t(`${game.prefix}.tagline`)}</p>
      </div>
      <Points points={series(`${game.prefix}.how`)} numbered />
      <h3>{t("how.tips")}</h3>
      <Points points={series(`${game.prefix}.tips`)} />
    </div>
  );
}
