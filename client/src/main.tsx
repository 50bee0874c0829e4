import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./device/focus";
import { followDeviceTheme } from "./device/settings";
import { guardAgainstDoubleTaps } from "./device/taps";
import { allowTranslation } from "./device/translation";
import "./styles/print.css"; // after the games' styles, which come in with App

followDeviceTheme();
guardAgainstDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
allowTranslation();
keepFocus(document.body);
document.getElementById("fallback")?.remove();
