// schema.d.ts is generated from the server's OpenAPI description, by client/types.mjs.
import type { ActionRequest, MakeMove, SeatView, TableView } from "./schema";

export type { Message } from "../wording/text";
export type * from "./schema";

export type Action = ActionRequest["action"];
export type Move = MakeMove["move"];
export type GameView = TableView["game"];
export type Level = NonNullable<SeatView["level"]>;
export type Options = Record<string, unknown>;
