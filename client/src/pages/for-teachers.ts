// The teacher's pages lead to one another, so they come as one part.
import "../teacher/teacher.css";
import "@python/wording/en/teacher.ftl";
import "@python/wording/en/wall.ftl";

export { MovedRoom } from "../teacher/MoveRoom";
export { Projector, ProjectorLink } from "../teacher/Projector";
export { TeacherScreen } from "../teacher/TeacherScreen";
export { NeedsServer } from "./NeedsServer";
export { OpenClass } from "./OpenClass";
export { TeachingNotes } from "./TeachingNotes";
