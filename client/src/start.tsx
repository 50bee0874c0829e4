import "./styles/index.css";
import { type ComponentChildren, render } from "preact";
import { App } from "./App";
import { keepFocus } from "./device/focus";
import { signOutWhenLeft } from "./device/pupil";
import { followDeviceTheme } from "./device/settings";
import { guardAgainstDoubleTaps } from "./device/taps";
import { allowTranslation } from "./device/translation";
import "./styles/print.css"; // after the games' styles, which come in with App

/** `notices` go above every page. */
export function start(notices?: ComponentChildren): void {
  followDeviceTheme();
  guardAgainstDoubleTaps();
  signOutWhenLeft();
  render([notices, <App key="app" />], document.getElementById("app") as HTMLElement);
  allowTranslation();
  keepFocus(document.body);
  document.getElementById("fallback")?.remove();
}
