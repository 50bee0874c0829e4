import { settings } from "../device/settings";
import { turnSounds } from "../device/sounds";
import { Switch } from "../ui/fields";
import { t } from "../wording/text";

/** Before the first game at home. After that, it is in the settings. */
export function SoundsOffer() {
  const { sounds, soundsOffered } = settings.useValue();
  return soundsOffered ? null : <Switch label={t("setup.sounds")} value={sounds} onChange={turnSounds} />;
}
