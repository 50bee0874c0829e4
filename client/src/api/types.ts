// schema.d.ts is generated from the server's OpenAPI description, by scripts/lint.
import type { ActionRequest, MakeMove, SeatView, TableView } from "./schema";

export type * from "./schema";

export type Action = ActionRequest["action"];
export type Move = MakeMove["move"];
export type GameView = TableView["game"];
export type Level = NonNullable<SeatView["level"]>;
export type Options = Record<string, unknown>;
