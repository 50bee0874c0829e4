import type { ComponentChildren } from "preact";
import type { Action, MakeMove, TableView } from "../api/types";
import { RoomContext, useRoom } from "./context";

interface Props {
  table: TableView;
  /** Those of the game at the front, for the teacher. */
  choices?: MakeMove[];
  children: ComponentChildren;
}

/** Lets a game's own screens draw a table that is on the wall, and play the one at the front. */
export function OnWall({ table, choices = [], children }: Props) {
  const room = useRoom();
  const send = (action: Action, how?: { quietly: boolean }) =>
    room.send(action.type === "move" ? { ...action, type: "front_move" } : action, how);
  const plan = { ...room.view.plan, whole_class: false };
  const view = { ...room.view, plan, table, choices, paused: false };
  return (
    <RoomContext.Provider value={{ ...room, view, send, onWall: true }}>{children}</RoomContext.Provider>
  );
}
