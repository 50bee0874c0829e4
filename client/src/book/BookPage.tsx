import { useEffect, useState } from "preact/hooks";
import { useGames, useLoaded } from "../api/hooks";
import type { BookView, OpenLesson, Plan } from "../api/types";
import { forgetBook, type HeldBook, heldBook, inBook, keepBook } from "../device/books";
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
  return held ? <Opened held={held} {...rest} /> : <Locked text={t("book.no_key")} />;
}

const Locked = ({ text }: { text: string }) => (
  <Notice text={text}>
    <a class="button primary" href="#/books/key">
      {t("book.open_with_key")}
    </a>
  </Notice>
);

function Opened({ held, part, query }: Omit<Props, "id"> & { held: HeldBook }) {
  const {
    value: view,
    refusal,
    set,
  } = useLoaded(
    () => inBook<BookView>(held, ""),
    () => forgetBook(held.id),
  );
  useEffect(() => {
    if (view) keepBook({ ...held, name: view.name });
  }, [view?.name]);
  if (!view) return refusal ? <Locked text={refusal} /> : null;
  const book: Book = {
    view,
    held,
    change: async (change) => set(await inBook<BookView>(held, "/changes", { body: { change } })),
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
  const { view } = useBook();
  const [tab, setTab] = useState(first);
  function choose(chosen: Tab) {
    setTab(chosen);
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
      {tab === "progress" && <Progress />}
      {tab === "settings" && <BookSettings />}
    </Page>
  );
}

function Lesson() {
  const { view, held } = useBook();
  const games = useGames();
  const { lesson, last_settings } = view;
  const [planning, setPlanning] = useState(!lesson);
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
          <Button onClick={() => setPlanning(true)}>{t("book.new_lesson")}</Button>
        </>
      )}
      {planning && !view.lessons && <p class="tip">{t("book.first_lesson")}</p>}
      {planning && games && (
        <PlanForm games={games} current={last_settings?.plan} action={t("book.open_lesson")} onPlan={open} />
      )}
    </div>
  );
}
