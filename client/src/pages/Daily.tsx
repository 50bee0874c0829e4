import { useAttempt, useGames } from "../api/hooks";
import type { Preset } from "../api/types";
import { changeCorner, cornerFor, cornerOf, corners, today } from "../device/corners";
import { playAtHome } from "../device/opening";
import { addressOf, saved, viewWith } from "../device/passes";
import { redirect } from "../device/router";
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
      const daily = `${today()} ${age}`;
      const earlier = saved
        .get()
        .passes.find((pass) => pass.daily === daily && pass.corners?.[0]?.id === own?.id);
      const view = earlier && (await viewWith(earlier));
      if (view && view.status !== "finished") return redirect(addressOf(earlier));
      // Another go starts from the stars that this deal has given, so the same ways earn no more.
      const kept = { daily, ...(earlier?.corners && { corners: earlier.corners }) };
      const plan = { game: ui.name, options: { ...options, daily: today() } };
      await playAtHome(plan, { names: own?.name }, [own], kept);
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
