import { useAttempt, useGames } from "../api/hooks";
import type { Preset } from "../api/types";
import { changeCorner, cornerFor, cornerOf, corners, today } from "../device/corners";
import { playAtHome } from "../device/opening";
import { GAMES } from "../games/registry";
import { agesOf } from "../panels/OptionsForm";
import { Passphrase } from "../panels/Passphrase";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Page } from "../ui/Page";
import { dated, series, t } from "../wording/text";
import { SoundsOffer } from "./SoundsOffer";
import { Who } from "./Who";

/** One deal for each age, the same for everyone today. */
export function Daily() {
  const ui = GAMES.find((game) => game.daily);
  const info = useGames()?.find(({ name }) => name === ui?.name);
  const corner = cornerOf(corners.useValue().current);
  const { attempt, problem } = useAttempt();
  if (!ui) return null;
  const play = ({ options }: Preset, age: number) =>
    attempt(async () => {
      const own = corner ?? cornerFor("");
      if (own) changeCorner(own.id, () => ({ age }));
      await playAtHome({ game: ui.name, options: { ...options, daily: today() } }, { names: own?.name }, [
        own,
      ]);
    });
  const names = series(`${ui.prefix}.preset_name`);
  return (
    <Page title={t("daily.title")} subtitle={dated(today())}>
      <div class={`paper stack accent-${ui.name}`}>
        <div class="banner">
          <ui.Art />
          <p>{t("daily.about")}</p>
        </div>
        <Who chosen={({ id }) => id === corner?.id} onChoose={({ id }) => corners.set({ current: id })} />
        {corner?.daily?.date === today() && <p>{t("daily.done", { count: Number(corner.daily.ways) })}</p>}
        <SoundsOffer />
        <h2>{t("daily.age")}</h2>
        <div class="daily-ages">
          {info?.presets.map((preset, at) => (
            <Button key={at} kind={at === corner?.age ? "primary" : undefined} onClick={play(preset, at)}>
              {agesOf(preset)}
              <small>{names[at]}</small>
            </Button>
          ))}
        </div>
        <Passphrase />
        <Problem text={problem} />
      </div>
    </Page>
  );
}
