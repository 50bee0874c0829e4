import { settings } from "../../device/settings";
import { t } from "../../text";
import { Chips, Switch } from "../../ui/fields";

export function DisplaySettings() {
  const now = settings.useValue();
  return (
    <>
      <Chips
        label={t("settings.headings")}
        value={now.headings}
        choices={(["auto", "words", "numbers", "none"] as const).map((v) => [v, t(`settings.headings.${v}`)])}
        onChange={(headings) => settings.set({ headings })}
      />
      {(["digitValues", "markPassed", "largeDie"] as const).map((key) => (
        <Switch
          key={key}
          label={t(`settings.${key}`)}
          value={now[key]}
          onChange={(value) => settings.set({ [key]: value })}
        />
      ))}
    </>
  );
}
