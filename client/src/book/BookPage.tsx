import { useEffect, useState } from "preact/hooks";
import { useGames, useLoaded } from "../api/hooks";
import type { BookView, OpenLesson, Plan } from "../api/types";
import { forgetBook, type HeldBook, heldBook, inBook, keepBook, latestKey } from "../device/books";
import { enterRoom } from "../device/opening";
import { go, relabel } from "../device/router";
import { PlanForm } from "../teacher/PlanForm";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { t } from "../wording/text";
import { BookSettings } from "./BookSettings";
import { Cards, KeySheet } from "./Cards";
import { type Book, BookContext, useBook } from "./context";
import { Groups } from "./Groups";
import { Progress } from "./Progress";
import { PupilList } from "./PupilList";
import { Reports } from "./Reports";
import "./book.css";

const TABS = ["lesson", "pupils", "groups", "progress", "settings"] as const;
type Tab = (typeof TABS)[number];

interface Props {
  id: string;
  part: string | undefined;
  query: URLSearchParams;
}

export function BookPage({ id, ...rest }: Props) {
  const [held] = useState(() => heldBook(id));
  return held ? <Opened first={held} {...rest} /> : <Locked text={t("book.no_key")} />;
}

const Locked = ({ text }: { text: string }) => (
  <Notice text={text}>
    <a class="button primary" href="#/books/key">
      {t("book.open_with_key")}
    </a>
  </Notice>
);

function Opened({ first, part, query }: Omit<Props, "id"> & { first: HeldBook }) {
  const held = latestKey(first);
  const {
    value: view,
    refusal,
    set,
    reload,
  } = useLoaded(
    () => inBook<BookView>(latestKey(first), ""),
    () => forgetBook(held),
  );
  // If the server cannot be reached, what is shown will do.
  const refresh = () => reload().catch(() => {});
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  });
  useEffect(() => {
    if (view) keepBook({ ...held, name: view.name });
  }, [view?.name]);
  if (!view) return refusal ? <Locked text={refusal} /> : null;
  const book: Book = {
    view,
    held,
    refresh,
    change: (change) =>
      inBook<BookView>(held, "/changes", { body: { change } }).then(set, (error) => {
        refresh();
        throw error;
      }),
  };
  const only = Number(query.get("pupil"));
  return (
    <BookContext.Provider value={book}>
      {part === "cards" ? (
        <Cards only={only} />
      ) : part === "key" ? (
        <KeySheet />
      ) : part === "reports" ? (
        <Reports only={only} />
      ) : (
        <Tabbed first={TABS.find((tab) => tab === part) ?? "lesson"} />
      )}
    </BookContext.Provider>
  );
}

function Tabbed({ first }: { first: Tab }) {
  const { view, held, refresh } = useBook();
  const [tab, setTab] = useState(first);
  function choose(chosen: Tab) {
    setTab(chosen);
    refresh();
    // So that Back from a sheet, or a reload, comes to this tab.
    relabel(`/book/${view.id}/${chosen}`);
  }
  return (
    <Page
      kind="wide"
      title={view.name}
      subtitle={t("book.subtitle", { count: view.pupils.length })}
      onBack={() => go("/class")}
      backLabel={t("home.teach")}
    >
      <div class="row screen-only">
        <Tabs tabs={TABS.map((name) => [name, t(`book.tab.${name}`)])} chosen={tab} onChoose={choose} />
      </div>
      {tab === "lesson" && <Lesson />}
      {tab === "pupils" && <PupilList />}
      {tab === "groups" && <Groups />}
      {tab === "progress" && <Progress key={held.key} />}
      {tab === "settings" && <BookSettings />}
    </Page>
  );
}

function Lesson() {
  const { view, held } = useBook();
  const games = useGames();
  const { lesson, last_settings } = view;
  const [replacing, setReplacing] = useState(false);
  const planning = replacing || !lesson;
  async function open(plan: Plan) {
    const body = { ...last_settings, plan: undefined, ...plan };
    enterRoom(await inBook<OpenLesson>(held, "/lessons", { body }), "teach");
  }
  return (
    <div class="paper stack book-form">
      {lesson && <p>{t(planning ? "book.closes_last" : "book.lesson_open")}</p>}
      {lesson && !planning && (
        <>
          <Button kind="primary" icon="next" onClick={() => enterRoom(lesson, "teach")}>
            {t("book.to_lesson")}
          </Button>
          <Button onClick={() => setReplacing(true)}>{t("book.new_lesson")}</Button>
        </>
      )}
      {planning && !view.lessons && <p class="tip">{t("book.first_lesson")}</p>}
      {planning && games && (
        <PlanForm games={games} current={last_settings?.plan} action={t("book.open_lesson")} onPlan={open} />
      )}
    </div>
  );
}
