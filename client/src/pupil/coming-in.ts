import { call, randomId } from "../api/http";
import type { OpenedRoom, OwnPage, SignedIn, SignIn } from "../api/types";
import { addressOf, saved } from "../device/passes";
import { asPupil, rememberClass, signIn } from "../device/pupil";
import { redirect } from "../device/router";
import { claimSeat } from "../room/useWhoseSeat";

export async function takeSeat(): Promise<void> {
  const room = await asPupil<OpenedRoom>("/seat", { body: { id: randomId() } });
  const pass = { ...room, screen: "play" as const, signedIn: true };
  claimSeat(pass);
  redirect(addressOf(pass));
}

/** They have been on their own page, so going back to an ended game is no sign of another child. */
export const stillTheirSeat = (): void =>
  saved
    .get()
    .passes.filter((pass) => pass.signedIn)
    .forEach(claimSeat);

/** Straight to their seat if a lesson is on, and otherwise to their own page. */
export async function comeIn(body: Partial<SignIn> & { code: string }): Promise<void> {
  signIn(body.code, (await call<SignedIn>("pupil/sign-in", { body })).token);
  const { lesson, class_name } = await asPupil<OwnPage>("");
  rememberClass(body.code, class_name);
  if (lesson === "playing" || lesson === "lobby") await takeSeat();
  else redirect("/me");
}
