import { call, Refusal } from "../api/http";
import type { OpenedRoom } from "../api/types";
import { addressOf, keepPass, type Screen } from "./passes";
import { redirect } from "./router";
import { stored } from "./store";

const PASSPHRASE_REFUSALS = ["room.passphrase_needed", "room.passphrase_wrong"];

// A public server may ask for one. Once accepted it is remembered, so a teacher types it once.
export const passphrase = stored("passphrase", { asked: false, text: "" });

export async function withPassphrase<T>(request: (text: string) => Promise<T>): Promise<T> {
  const { text } = passphrase.get();
  try {
    const reply = await request(text);
    if (text) passphrase.set({ asked: false });
    return reply;
  } catch (error) {
    if (error instanceof Refusal && PASSPHRASE_REFUSALS.includes(error.reason.code))
      passphrase.set({ asked: true });
    throw error;
  }
}

export async function openRoom(request: object): Promise<OpenedRoom> {
  // Whoever leaves the page while they wait no longer wants the game.
  const abort = new AbortController();
  const cancel = () => abort.abort();
  addEventListener("hashchange", cancel);
  try {
    return await withPassphrase((text) =>
      call<OpenedRoom>("rooms", { body: { ...request, ...(text && { passphrase: text }) }, abort }),
    );
  } finally {
    removeEventListener("hashchange", cancel);
  }
}

export function enterRoom(room: OpenedRoom, screen: Screen): void {
  const pass = { ...room, screen };
  keepPass(pass);
  redirect(addressOf(pass));
}
