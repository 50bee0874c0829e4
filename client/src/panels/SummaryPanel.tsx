import { useEffect, useState } from "preact/hooks";
import { useAttempt, useFetched } from "../api/hooks";
import { download, inRoom } from "../api/http";
import type { Summary } from "../api/types";
import { heldBook } from "../device/books";
import { today } from "../device/corners";
import { PractiseButton } from "../practice/PractiseButton";
import { useRoom } from "../table/context";
import { Button } from "../ui/Button";
import { Problem } from "../ui/fields";
import { shown as page } from "../wording/language";
import { withOwnNames } from "../wording/names";
import { dated, say, t } from "../wording/text";
import { Needs } from "./Needs";
import { SummaryGrid } from "./SummaryGrid";

const REFRESH_MS = 3000;

/** Who needs help with what. When `folded` it can be saved without appearing on a projected screen. */
export function SummaryPanel({ folded = false }: { folded?: boolean }) {
  const { view, pass } = useRoom();
  const summary = withOwnNames(useFetched(() => inRoom<Summary>(pass, "/summary"), pass, REFRESH_MS));
  const [shown, setShown] = useState(!folded);
  const { attempt, problem } = useAttempt();
  const save = attempt(() =>
    download(`rooms/${pass.code}/summary.xlsx?language=${page.language}`, `summary-${pass.code}.xlsx`, pass),
  );
  const unanswered = summary?.pupils.every((pupil) => !pupil.answers && !pupil.skipped);
  const title = t("report.dated", { code: pass.code, date: dated(today()) });
  const setting = {
    here: view.kind === "home",
    book: heldBook(view.controls?.book),
    idOf: ({ id }: { id: number }) => view.controls?.members.find(({ player }) => player === id)?.pupil ?? 0,
  };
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
          <Needs needs={summary.needs} {...setting} />
          {summary.watch.length > 0 && (
            <>
              <h2>{t("summary.standing.watch")}</h2>
              <p class="tip">{t("report.watch")}</p>
              <Needs needs={summary.watch} {...setting} />
            </>
          )}
          {setting.here && <ToPractise summary={summary} />}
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

/** At home there is something to practise even when nothing stands out. */
function ToPractise({ summary }: { summary: Summary }) {
  const named = [...summary.needs, ...summary.watch].flatMap(({ pupils }) => pupils.map(({ id }) => id));
  return (
    <div class="stack screen-only">
      {summary.pupils.map(
        ({ id, name, practice }) =>
          practice &&
          !named.includes(id) && (
            <div key={id} class="row">
              <p>{t("practice.next_for", { name, what: practice.label })}</p>
              <PractiseButton
                here
                title={say(practice.label)}
                pupils={[{ id: 0, name, aim: practice.aim }]}
              />
            </div>
          ),
      )}
      <div class="row">
        <a class="button" href="#/practice">
          {t("practice.choose")}
        </a>
      </div>
    </div>
  );
}
