import { useErrorBoundary } from "preact/hooks";
import { useUnreachable } from "./api/hooks";
import { server } from "./api/server";
import { type Route, useRoute } from "./device/router";
import { gameNamed } from "./games/registry";
import { ConnectionCheck } from "./pages/ConnectionCheck";
import { Home } from "./pages/Home";
import { HowToPage } from "./pages/HowToPage";
import { Join } from "./pages/Join";
import { NeedsServer } from "./pages/NeedsServer";
import { OpenClass } from "./pages/OpenClass";
import { PrintPage } from "./pages/Print";
import { RoomGate } from "./pages/RoomGate";
import { SettingsPage } from "./pages/SettingsPage";
import { Setup } from "./pages/Setup";
import { TeachingNotes } from "./pages/TeachingNotes";
import { PlayerScreen } from "./room/PlayerScreen";
import { MovedRoom } from "./teacher/MoveRoom";
import { Projector, ProjectorLink } from "./teacher/Projector";
import { TeacherScreen } from "./teacher/TeacherScreen";
import { Notice, OfflineBanner } from "./ui/Notice";
import { Toasts } from "./ui/toast";
import { t } from "./wording/text";

/** These have a connection, which speaks for itself. */
const ROOM_PAGES = ["play", "teach", "board"];

const FOR_CLASSES = ["join", "class", "check"];

const Unreachable = () => (useUnreachable() ? <OfflineBanner text={t("net.waiting")} /> : null);

export function App() {
  const route = useRoute();
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (error) {
    return (
      <Notice text={t("page.broken")}>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t("page.reload")}
        </button>
      </Notice>
    );
  }
  return (
    <>
      <Page key={location.hash} {...route} />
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
  if (page === "join") return <Join code={name} />;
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
