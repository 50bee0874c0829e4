// Joining and playing are in the shell. These pages are fetched when opened, with the games that they show.
import { part } from "../device/parts";
import { allParts, GAMES, homeParts } from "../games/registry";
import type { GameCover } from "../table/game";
import { lazy } from "../ui/Loaded";

const alone = { page: true };
const withGames = { page: true, also: () => homeParts(GAMES) };
const withTeaching = { page: true, also: () => allParts(GAMES) };
const withDaily = { page: true, also: () => homeParts(GAMES.filter(({ daily }) => daily)) };
const withItsGame = { page: true, also: ({ game }: { game: GameCover }) => homeParts([game]) };

const home = part(() => import("./Home"));
const setup = part(() => import("./Setup"));
const howTo = part(() => import("./HowToPage"));
const daily = part(() => import("./Daily"));
const corner = part(() => import("./CornerPage"));
const settings = part(() => import("./SettingsPage"));
const print = part(() => import("./Print"));
const check = part(() => import("./ConnectionCheck"));
const register = part(() => import("./for-registers"));
const ownPage = part(() => import("../pupil/OwnPage"));
const practice = part(() => import("../practice/OwnPractice"));
const worksheet = part(() => import("../practice/Worksheet"));
const teacher = part(() => import("./for-teachers"));
const book = part(() => import("./for-books"));

export const Home = lazy(home, "Home", alone);
export const Setup = lazy(setup, "Setup", withItsGame);
export const HowToPage = lazy(howTo, "HowToPage", withItsGame);
export const Daily = lazy(daily, "Daily", withDaily);
export const CornerPage = lazy(corner, "CornerPage", withGames);
export const SettingsPage = lazy(settings, "SettingsPage", withGames);
export const PrintPage = lazy(print, "PrintPage", withGames);
export const ConnectionCheck = lazy(check, "ConnectionCheck", alone);
export const Names = lazy(register, "Names", alone);
export const ScannedCard = lazy(register, "ScannedCard", alone);
export const OwnPage = lazy(ownPage, "OwnPage", alone);
export const OwnPractice = lazy(practice, "OwnPractice", alone);
export const WorksheetPage = lazy(worksheet, "WorksheetPage", alone);

export const OpenClass = lazy(teacher, "OpenClass", withTeaching);
export const NeedsServer = lazy(teacher, "NeedsServer", withTeaching);
export const TeachingNotes = lazy(teacher, "TeachingNotes", withTeaching);
export const TeacherScreen = lazy(teacher, "TeacherScreen", withTeaching);
export const Projector = lazy(teacher, "Projector", withTeaching);
export const ProjectorLink = lazy(teacher, "ProjectorLink", alone);
export const MovedRoom = lazy(teacher, "MovedRoom", alone);

export const NewBook = lazy(book, "NewBook", alone);
export const BookPage = lazy(book, "BookPage", withTeaching);
