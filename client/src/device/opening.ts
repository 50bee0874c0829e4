import { call, Refusal } from "../api/http";
import type { Level, OpenedRoom, Options, RoomView } from "../api/types";
import { type Corner, cornerOf, corners } from "./corners";
import { addressOf, keepPass, type SavedPass, type Screen } from "./passes";
import { redirect } from "./router";
import { settings } from "./settings";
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

/** Starts a game on this device, for those children's corners. */
export async function playAtHome(
  plan: object,
  home: object,
  seats: (Corner | undefined)[],
  kept: Partial<SavedPass> = {},
): Promise<void> {
  const characters = seats.map((corner) => corner?.character ?? null);
  const room = await openRoom({ ...plan, home: { ...home, characters } });
  const pass = {
    ...room,
    screen: "play" as const,
    corners: seats.map((each) => (each ? { id: each.id, stars: 0 } : null)),
    ...kept,
  };
  settings.set({ soundsOffered: true });
  if (seats.length === 1 && seats[0]) corners.set({ current: seats[0].id });
  keepPass(pass);
  redirect(addressOf(pass));
}

/** Starts a new game for the same children and their corners, with other options or computers. */
export function playOn(view: RoomView, pass: SavedPass, changes: Options, level?: Level): Promise<void> {
  const seats = view.table?.seats ?? [];
  const people = seats.filter((seat) => !seat.level);
  const computers = seats.flatMap((seat) => (seat.level ? [level ?? seat.level] : []));
  return playAtHome(
    { game: view.plan.game, options: { ...view.plan.options, ...changes } },
    { names: people.map(({ name }) => name).join("\n"), people: people.length, computers },
    people.map((_, seat) => cornerOf(pass.corners?.[seat]?.id)),
  );
}
