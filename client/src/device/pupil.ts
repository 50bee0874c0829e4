// The pupil who has come in on this device, and the classes whose registers it may show.
import { call, type Request } from "../api/http";
import { saved } from "./passes";
import { stored } from "./store";

const IDLE_MS = 20 * 60_000;
const MOST_CLASSES = 6;

export const pupil = stored("pupil", { token: "", code: "", used: 0 });
export const known = stored("classes", { classes: [] as { code: string; name: string }[] });

export const forgetClass = (code: string): void =>
  known.set({ classes: known.get().classes.filter((each) => each.code !== code) });

export function rememberClass(code: string, name: string): void {
  forgetClass(code);
  known.set({ classes: [{ code, name }, ...known.get().classes].slice(0, MOST_CLASSES) });
}

/** Their seat goes too, or the next child could take it by saying that it was theirs. */
export function signOut(): void {
  pupil.set({ token: "" });
  saved.set({ passes: saved.get().passes.filter((pass) => !pass.signedIn) });
}

export function signIn(code: string, token: string): void {
  signOut();
  pupil.set({ code, token, used: Date.now() });
}

export const asPupil = <T>(path: string, options: Request = {}): Promise<T> =>
  call(`pupil${path}`, { ...options, token: pupil.get().token });

/** Where the next child finds their name. */
export const registerAddress = (): string => `/join/${pupil.get().code}`;

/** A tablet that has been left may be picked up by somebody else. */
export function signOutWhenLeft(): void {
  function look(touched: boolean) {
    const { token, used } = pupil.get();
    const idle = Math.abs(Date.now() - used);
    if (token && idle > IDLE_MS) signOut();
    else if (token && touched && idle > IDLE_MS / 40) pupil.set({ used: Date.now() });
  }
  look(false);
  setInterval(() => look(false), IDLE_MS / 40);
  for (const event of ["pointerdown", "keydown"]) document.addEventListener(event, () => look(true), true);
}
