// The static site: the same pages, with the server's part played on the device.
import "@python/wording/en/site.ftl";
import { server } from "../api/server";
import { start } from "../start";
import { Engine } from "./engine";
import { settleForKeptLanguage } from "./languages";
import { Notices } from "./Notices";
import { followNewVersions, holdOffNewVersions, keepForOffline } from "./versions";

// Pyodide needs Safari 16.4, which also brought DecompressionStream. Without it, index.html's own words stay.
if ("WebAssembly" in window && "DecompressionStream" in window) {
  holdOffNewVersions();
  followNewVersions();
  settleForKeptLanguage().then(open);
}

function open(): void {
  const engine = new Engine();
  server.onDevice = true;
  server.ask = async (asked, read) => read(await engine.ask(asked));
  start(<Notices engine={engine} />);
  // Only once the engine has fetched its parts, so that none is fetched twice.
  const stop = engine.watch(() => {
    if (engine.status.stage !== "ready") return;
    stop();
    keepForOffline();
  });
}
