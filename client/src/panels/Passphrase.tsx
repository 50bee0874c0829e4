import "@python/wording/en/setup.ftl";
import { passphrase } from "../device/opening";
import { t } from "../wording/text";

export function Passphrase() {
  const { asked, text } = passphrase.useValue();
  if (!asked) return null;
  return (
    <div class="field">
      <label for="passphrase">{t("setup.passphrase")}</label>
      <input
        id="passphrase"
        type="password"
        value={text}
        onInput={(event) => passphrase.set({ text: event.currentTarget.value })}
      />
    </div>
  );
}
