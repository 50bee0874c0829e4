import { chooseLanguage, wantedLanguage } from "../device/language";
import { applyTheme, settings } from "../device/settings";
import { turnSounds } from "../device/sounds";
import { localVoice, speak } from "../device/voice";
import type { GameUi } from "../table/game";
import { Chips, Switch } from "../ui/fields";
import { LanguageField } from "../ui/LanguagePicker";
import { t } from "../wording/text";

export function SettingsForm({ games }: { games: GameUi[] }) {
  const now = settings.useValue();
  const names = games.map((game) => game.name);
  const others = now.learnt.filter((name) => !names.includes(name));
  return (
    <div class="stack">
      <LanguageField value={wantedLanguage().code} onChange={chooseLanguage} />
      <Chips
        label={t("settings.theme")}
        value={now.theme}
        choices={(["auto", "table", "dark", "contrast"] as const).map((v) => [v, t(`settings.theme.${v}`)])}
        onChange={(theme) => {
          settings.set({ theme });
          applyTheme();
        }}
      />
      <Switch label={t("settings.sounds")} value={now.sounds} onChange={turnSounds} />
      <Switch
        label={t("settings.readAloud")}
        value={now.readAloud}
        tip={now.readAloud && !localVoice() ? t("settings.no_voice") : undefined}
        onChange={(readAloud) => {
          settings.set({ readAloud });
          if (readAloud) speak(t("settings.voice_sample"));
        }}
      />
      <Switch label={t("settings.quick")} value={now.quick} onChange={(quick) => settings.set({ quick })} />
      <Switch
        label={t("settings.guide")}
        value={names.some((name) => !now.learnt.includes(name))}
        onChange={(on) => settings.set({ learnt: on ? others : [...others, ...names] })}
      />
      {games.map(
        ({ name, prefix, Settings }) =>
          Settings && (
            <section key={name} class="stack">
              <h2>{t(`${prefix}.name`)}</h2>
              <Settings />
            </section>
          ),
      )}
    </div>
  );
}
