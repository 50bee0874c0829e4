import { useErrorBoundary } from "preact/hooks";
import { useUnreachable } from "./api/hooks";
import { server } from "./api/server";
import { useLanguage } from "./device/language";
import { type Route, useRoute } from "./device/router";
import { gameNamed } from "./games/registry";
import {
  BookPage,
  ConnectionCheck,
  CornerPage,
  Daily,
  Home,
  HowToPage,
  MovedRoom,
  Names,
  NeedsServer,
  NewBook,
  OpenClass,
  OwnPage,
  OwnPractice,
  PrintPage,
  Projector,
  ProjectorLink,
  ScannedCard,
  SettingsPage,
  Setup,
  TeacherScreen,
  TeachingNotes,
  WorksheetPage,
} from "./pages/fetched";
import { Join } from "./pages/Join";
import { RoomGate } from "./pages/RoomGate";
import { CLASS_CODE_LENGTH } from "./pupil/Register";
import { PlayerScreen } from "./room/PlayerScreen";
import { Broken, OfflineBanner } from "./ui/Notice";
import { Toasts } from "./ui/toast";
import { t } from "./wording/text";

/** These have a connection, which speaks for itself. */
const ROOM_PAGES = ["play", "teach", "board"];

const FOR_CLASSES = ["join", "class", "check", "book", "books", "key", "card", "me"];

const Unreachable = () => (useUnreachable() ? <OfflineBanner text={t("net.waiting")} /> : null);

export function App() {
  const route = useRoute();
  useLanguage();
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) return <Broken />;
  return (
    <>
      <Page key={route.address} {...route} />
      {!ROOM_PAGES.includes(route.path[0] ?? "") && <Unreachable />}
      <Toasts />
    </>
  );
}

function Page({ path: [page, name = "", token], query }: Route) {
  const game = gameNamed(name);
  if (page === "new" && game) return <Setup game={game} link={query} />;
  if (page === "how" && game) return <HowToPage game={game} />;
  if (page === "notes" && game) return <TeachingNotes game={game} />;
  if (server.onDevice && FOR_CLASSES.includes(page ?? "")) return <NeedsServer joining={page === "join"} />;
  if (page === "join" && name.length === CLASS_CODE_LENGTH) return <Names code={name} />;
  if (page === "card" && token) return <ScannedCard code={name} card={token} />;
  if (page === "me") return <OwnPage entry={name} />;
  if (page === "books") return <NewBook way={name} />;
  if (page === "key") return <NewBook way="key" scanned={name} />;
  if (page === "book") return <BookPage id={name} part={token} query={query} />;
  if (page === "practice") return <OwnPractice started={Boolean(name)} />;
  if (page === "worksheet") return <WorksheetPage skill={name} misconception={token} query={query} />;
  if (page === "join") return <Join code={name} />;
  if (page === "corner") return <CornerPage />;
  if (page === "daily") return <Daily />;
  if (page === "settings") return <SettingsPage />;
  if (page === "check") return <ConnectionCheck />;
  if (page === "print") return <PrintPage />;
  if (page === "class") return <OpenClass />;
  if (page === "play") return <RoomGate code={name} screen={page} Screen={PlayerScreen} />;
  if (page === "teach" && token) return <MovedRoom code={name} token={token} />;
  if (page === "teach") return <RoomGate code={name} screen={page} Screen={TeacherScreen} />;
  if (page === "board" && token) return <ProjectorLink code={name} token={token} />;
  if (page === "board") return <RoomGate code={name} screen={page} Screen={Projector} />;
  return <Home />;
}
