import "./styles/index.css";
import { type ComponentChildren, render } from "preact";
import "@python/wording/en/maths.ftl";
import "@python/wording/en/names.ftl";
import "@python/wording/en/pages.ftl";
import "@python/wording/en/refusals.ftl";
import "@python/wording/en/table.ftl";
import { App } from "./App";
import { keepFocus } from "./device/focus";
import { startInOwnLanguage } from "./device/language";
import { shell, whenLoaded } from "./device/parts";
import { signOutWhenLeft } from "./device/pupil";
import { followDeviceTheme } from "./device/settings";
import { guardAgainstDoubleTaps } from "./device/taps";
import { allowTranslation } from "./device/translation";
import "./styles/print.css"; // last in the shell, and its selectors outweigh those of the parts that follow

/** `notices` go above every page. */
export function start(notices?: ComponentChildren): void {
  followDeviceTheme();
  startInOwnLanguage();
  whenLoaded([shell], () => show(notices));
}

function show(notices: ComponentChildren): void {
  guardAgainstDoubleTaps();
  signOutWhenLeft();
  render([notices, <App key="app" />], document.getElementById("app") as HTMLElement);
  allowTranslation();
  keepFocus(document.body);
  document.getElementById("fallback")?.remove();
}
