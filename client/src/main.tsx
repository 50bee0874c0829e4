import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./device/focus";
import { applyTheme } from "./device/settings";
import { guardAgainstDoubleTaps } from "./device/taps";
import "./styles/print.css"; // after the games' styles, which come in with App

applyTheme();
guardAgainstDoubleTaps();
render(<App />, document.getElementById("app") as HTMLElement);
keepFocus(document.body);
document.getElementById("fallback")?.remove();
