import { useEffect, useState } from "preact/hooks";
import { t } from "../wording/text";
import type { Engine } from "./engine";
import { atHome } from "./versions";
import "./site.css";

/** How the engine is getting on, when that matters to the child. */
export function Notices({ engine }: { engine: Engine }) {
  const look = () => JSON.stringify([engine.status, engine.keepingWaiting]);
  const [, setSeen] = useState(look);
  useEffect(() => {
    setSeen(look());
    return engine.watch(() => setSeen(look()));
  }, [engine]);
  const { stage, progress, saving } = engine.status;
  const warning = stage === "too_old" ? t("site.too_old") : !saving && t("site.unsaved");
  const waiting = engine.keepingWaiting && stage !== "too_old";
  return (
    <aside>
      {warning && (
        <p class="site-warning" role="alert">
          {warning}
        </p>
      )}
      {waiting && (
        <label class="paper site-loading">
          <span role="status">
            {t(stage === "stalled" ? "site.stalled" : atHome() ? "site.finding" : "site.loading")}
          </span>
          <progress value={progress} />
        </label>
      )}
    </aside>
  );
}
