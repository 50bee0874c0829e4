import { Chips, Switch } from "../../ui/fields";
import { t } from "../../wording/text";
import { display } from "./settings";

export function DisplaySettings() {
  const now = display.useValue();
  return (
    <>
      <Chips
        label={t("nasty.settings.headings")}
        value={now.headings}
        choices={(["auto", "words", "numbers", "none"] as const).map((v) => [
          v,
          t(`nasty.settings.headings.${v}`),
        ])}
        onChange={(headings) => display.set({ headings })}
      />
      {(["digitValues", "markPassed", "largeDie"] as const).map((key) => (
        <Switch
          key={key}
          label={t(`nasty.settings.${key}`)}
          value={now[key]}
          onChange={(value) => display.set({ [key]: value })}
        />
      ))}
    </>
  );
}
