import { uiOf } from "../games/registry";
import { Points } from "../panels/HowTo";
import type { GameCover } from "../table/game";
import { ReadyLessons } from "../teacher/lessons";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { series, t } from "../wording/text";

const SECTIONS = ["skills", "curriculum", "easier", "harder", "talk"] as const;

export function TeachingNotes({ game: { name } }: { game: GameCover }) {
  const game = uiOf(name);
  const tools = <Button kind="quiet" icon="print" label={t("page.print")} onClick={() => print()} />;
  return (
    <Page title={t(`${game.prefix}.name`)} subtitle={t("notes.title")} tools={tools}>
      <article class="paper stack">
        <p class="lead">{t(`${game.prefix}.notes.ages`)}</p>
        {game.teaching && (
          <section class="stack">
            <h2>{t("lesson.ready")}</h2>
            <ReadyLessons ui={game} />
            <p class="tip">{t("lesson.codes_note")}</p>
          </section>
        )}
        {SECTIONS.map((section) => (
          <section key={section}>
            <h2>{t(`notes.${section}`)}</h2>
            <Points points={series(`${game.prefix}.notes.${section}`)} />
          </section>
        ))}
        <a class="button" href={`#/how/${game.name}`}>
          {t("how.title")}
        </a>
      </article>
    </Page>
  );
}
