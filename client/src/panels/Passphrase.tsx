import { call, Refusal } from "../api/http";
import type { OpenedRoom } from "../api/types";
import { stored } from "../device/store";
import { t } from "../wording/text";

// A public server may ask for one. Once accepted it is remembered, so a teacher types it once.
const passphrase = stored("passphrase", { asked: false, text: "" });

export async function openRoom(request: object): Promise<OpenedRoom> {
  const { text } = passphrase.get();
  try {
    const room = await call<OpenedRoom>("rooms", { body: { ...request, ...(text && { passphrase: text }) } });
    if (text) passphrase.set({ asked: false });
    return room;
  } catch (error) {
    if (
      error instanceof Refusal &&
      ["room.passphrase_needed", "room.passphrase_wrong"].includes(error.reason.code)
    )
      passphrase.set({ asked: true });
    throw error;
  }
}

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
