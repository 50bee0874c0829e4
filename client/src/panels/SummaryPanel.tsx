import { useEffect, useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { download, inRoom } from "../api/http";
import type { Need, Summary } from "../api/types";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { Maths } from "../ui/Maths";
import { say, t } from "../wording/text";
import { SummaryGrid } from "./SummaryGrid";

const REFRESH_MS = 3000;

/** Who needs help with what. When `folded` it can be saved without appearing on a projected screen. */
export function SummaryPanel({ folded = false }: { folded?: boolean }) {
  const { view, pass } = useRoom();
  const summary = useFetched(() => inRoom<Summary>(pass, "/summary"), pass, REFRESH_MS);
  const [shown, setShown] = useState(!folded);
  const { attempt, problem } = useAttempt();
  const save = attempt(() => download(`rooms/${pass.code}/summary.xlsx`, `summary-${pass.code}.xlsx`, pass));
  const unanswered = summary?.pupils.every((pupil) => !pupil.answers && !pupil.skipped);
  const title = t("report.dated", { code: pass.code, date: new Date().toLocaleDateString() });
  usePrintedAs(title);
  return (
    <div class="stack summary">
      <div class="row screen-only">
        {!shown && (
          <Button icon="eye" onClick={() => setShown(true)}>
            {t("report.show")}
          </Button>
        )}
        <Button icon="print" onClick={() => print()}>
          {t("page.print")}
        </Button>
        <Button icon="download" onClick={save}>
          {t("report.download")}
        </Button>
      </div>
      <Problem text={problem} />
      {summary && (
        <div class={shown ? "stack" : "stack print-only"}>
          <p class="print-only printed-title">{title}</p>
          <h2>{say(summary.headline)}</h2>
          {unanswered && <p>{t(view.kind === "home" ? "report.turn_on_home" : "report.turn_on")}</p>}
          <Needs needs={summary.needs} />
          {summary.watch.length > 0 && (
            <>
              <h2>{t("summary.standing.watch")}</h2>
              <p class="tip">{t("report.watch")}</p>
              <Needs needs={summary.watch} />
            </>
          )}
          {!unanswered && <SummaryGrid summary={summary} />}
        </div>
      )}
    </div>
  );
}

// Two may be open at once: one on the teacher's page, and one in a dialog over it.
let open = 0;
let usual: string | null = null;

/** The page and its tab are named for the game in hand, and the summary covers every game played. */
function usePrintedAs(title: string) {
  useEffect(() => {
    const rename = () => {
      usual ??= document.title;
      document.title = title;
    };
    const restore = () => {
      document.title = usual ?? document.title;
      usual = null;
    };
    addEventListener("beforeprint", rename);
    addEventListener("afterprint", restore);
    document.body.classList.toggle("with-summary", ++open > 0);
    return () => {
      removeEventListener("beforeprint", rename);
      removeEventListener("afterprint", restore);
      document.body.classList.toggle("with-summary", --open > 0);
    };
  }, [title]);
}

const Needs = ({ needs }: { needs: Need[] }) => (
  <ul class="needs">
    {needs.map((need) => (
      <li key={need.id}>
        <h3>
          <Maths text={say(need.label)} />
        </h3>
        <p>
          {need.pupils.map((pupil) => (
            <span key={pupil.id} class="needy">
              <bdi>{pupil.name}</bdi> <small>{say(pupil.evidence)}</small>
            </span>
          ))}
        </p>
        <p class="tip">
          <Maths text={say(need.advice)} />
        </p>
      </li>
    ))}
  </ul>
);
