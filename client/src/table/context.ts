import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, MakeMove, Move, RoomView } from "../api/types";
import type { SavedPass } from "../device/passes";

export interface Room {
  view: RoomView;
  pass: SavedPass;
  online: boolean;
  /** The table is on the wall, where nothing may give the strategy away unasked. */
  onWall?: boolean;
  /** Resolves to whether the action was taken. A refusal is shown to the player. */
  send(action: Action, how?: { quietly: boolean }): Promise<boolean>;
}

export const RoomContext = createContext<Room | null>(null);

export const useRoom = (): Room => useContext(RoomContext) as Room;

type MoveOf<Type> = Extract<Move, { type: Type }>;

/** The moves that the server has offered. The client never works out for itself what is legal. */
export function useMoves() {
  const { view, send } = useRoom();

  function offered<Type extends Move["type"]>(
    type: Type,
    fits = (_move: MoveOf<Type>, _seat: number) => true,
  ) {
    return view.choices.filter(
      (choice): choice is MakeMove =>
        choice.type === "move" && choice.move.type === type && fits(choice.move as MoveOf<Type>, choice.seat),
    );
  }

  /** A function that makes the move, if it is on offer. */
  function offer<Type extends Move["type"]>(
    type: Type,
    fits?: (move: MoveOf<Type>, seat: number) => boolean,
  ) {
    const [choice] = offered(type, fits);
    return choice && (() => send(choice));
  }

  /** For moves that cannot be listed, such as a typed answer. */
  const make = (seat: number, move: Move) =>
    send({ type: "move", seat, decision: view.table?.decision ?? "", move });

  return { offered, offer, make, send };
}
