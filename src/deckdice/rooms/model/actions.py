"""Everything that a device can ask of a room."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from deckdice.games.core.game import Level
from deckdice.games.core.teaching import Way
from deckdice.learning.moves import SumMove
from deckdice.rooms.model.parts import CHARACTERS, LARGEST_TABLE, Ranks, Supports
from deckdice.rooms.model.wall import Stage
from deckdice.wording.languages import LanguageCode

Index = Annotated[int, Meta(ge=0, le=1_000_000)]
Label = Annotated[str, Meta(max_length=64)]
TypedName = Annotated[str, Meta(max_length=200)]
# Games may use the same tags, so a move is read only once the room's game is known.
GameMove = Annotated[Any, "a move of the room's game"]
Character = Annotated[int, Meta(ge=0, lt=CHARACTERS)]
TableSize = Annotated[int, Meta(ge=2, le=LARGEST_TABLE)]


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class MakeMove(Strict, frozen=True, tag="move"):
    """A game move for one of your seats, in answer to the decision named."""

    seat: Index
    decision: Label
    move: GameMove


class DoSum(Strict, frozen=True, tag="sum"):
    """Work on the sum that one of your seats has been set."""

    seat: Index
    decision: Label
    move: SumMove


class AskStandIn(Strict, frozen=True, tag="stand_in"):
    """Have a computer play for a seat that is keeping its table waiting."""

    table: Index
    seat: Index
    decision: Label
    until_back: bool = False


class CallTime(Strict, frozen=True, tag="call_time"):
    """End the thinking on a deal."""

    table: Index
    decision: Label


class Here(Strict, frozen=True, tag="here"):
    """I am here: end my stand-in, and do not take me for idle."""


class SetPace(Strict, frozen=True, tag="pace"):
    """Computers pause less once everyone at the table wants them to."""

    quick: bool


class ChooseCharacter(Strict, frozen=True, tag="character"):
    """The animal that stands for you in a class."""

    character: Character


class PlayFriendly(Strict, frozen=True, tag="friendly"):
    """Play again at a table that has finished, while the others do. The class's result is left alone."""

    decision: Label


class Vote(Strict, frozen=True, tag="vote"):
    """Answer "What would you do?". It can be changed until the votes are shown."""

    question: Annotated[int, Meta(ge=0, lt=2**31)]
    option: Index


class Start(Strict, frozen=True, tag="start"):
    """Begin the planned game, or play a finished one again."""

    carry_totals: bool = False


class Pause(Strict, frozen=True, tag="pause"):
    paused: bool = True


class Finish(Strict, frozen=True, tag="finish"):
    """End the game now, with the rounds played so far."""


class RestartTable(Strict, frozen=True, tag="restart_table"):
    """Start again whatever is damaged at a table that is waiting for that."""

    table: Index


class MoveOn(Strict, frozen=True, tag="move_on"):
    """Take a table past its results screen. In a whole class, also move for whoever has not."""

    table: Index
    decision: Label


class BackToLobby(Strict, frozen=True, tag="lobby"):
    """Put a finished game away, to plan another."""


class SetPlan(Strict, frozen=True, tag="plan"):
    game: Label
    options: dict[str, Any] = {}
    table_size: TableSize = LARGEST_TABLE
    whole_class: bool = False


class Configure(Strict, frozen=True, tag="configure"):
    """Change the settings given, and leave the rest."""

    locked: bool | None = None
    ranks: Ranks | None = None
    generated_names: bool | None = None
    address: Annotated[str, Meta(max_length=300)] | None = None  # the `short` of one in the invitation
    notation: LanguageCode | None = None  # whose way of writing maths everyone sees, or "" for their own
    lesson: Label | None = None  # a ready lesson's name, or "" for none


class ShowTalkingPoint(Strict, frozen=True, tag="talking_point"):
    """Put one of the game's talking points on the projector, or your own `text`. Neither takes it down."""

    point: Annotated[int, Meta(ge=0, le=20)] | None = None
    text: Annotated[str, Meta(max_length=200)] = ""


class ShuffleSeats(Strict, frozen=True, tag="shuffle_seats"):
    """Seat everyone at random."""


class MovePlayer(Strict, frozen=True, tag="move_player"):
    """Move a player to a table. The number after the last table's makes a new one."""

    player: Index
    table: Index


class SwapPlayers(Strict, frozen=True, tag="swap_players"):
    """Give each of two players the other's seat."""

    player: Index
    other: Index


class AddComputer(Strict, frozen=True, tag="add_computer"):
    table: Index
    level: Level = "medium"


class SetTableOptions(Strict, frozen=True, tag="table_options"):
    """Give one table changes to the room's options, or with null take them away."""

    table: Index
    options: dict[str, Any] | None


class HostPlays(Strict, frozen=True, tag="host_plays"):
    """Take a seat as the host, or with null give it up."""

    name: TypedName | None


class Rename(Strict, frozen=True, tag="rename"):
    """Give a player a name. Giving them the doubtful one that they typed allows it."""

    player: Index
    name: TypedName


class Remove(Strict, frozen=True, tag="remove"):
    player: Index


class Readmit(Strict, frozen=True, tag="readmit"):
    player: Index


class HandOver(Strict, frozen=True, tag="hand_over"):
    """Make a code with which another device can take a player's seat."""

    player: Index


class Support(Strict, frozen=True, tag="support"):
    player: Index
    supports: Supports


class StartFront(Strict, frozen=True, tag="front"):
    """Play the planned game on the wall, from its start or from the position in `setup`."""

    way: Way = "class"
    setup: dict[str, Any] | None = None


class FrontMove(Strict, frozen=True, tag="front_move"):
    seat: Index
    decision: Label
    move: GameMove


class FrontOutcome(Strict, frozen=True, tag="front_outcome"):
    """Choose the roll or the card at the front, from its `outcomes`. Null leaves it to chance."""

    decision: Label
    outcome: Label | None = None


class FrontUndo(Strict, frozen=True, tag="front_undo"):
    decision: Label


class FrontReveal(Strict, frozen=True, tag="front_reveal"):
    """Give away the first `count` things that the wall is keeping back."""

    decision: Label
    count: Index


class Enlarge(Strict, frozen=True, tag="enlarge"):
    """Fill the wall with one table."""

    table: Index


class AskClass(Strict, frozen=True, tag="ask"):
    """Ask "What would you do?" of the position on the wall, or take that question to a later stage."""

    stage: Stage = "voting"


class ShowMethods(Strict, frozen=True, tag="methods"):
    """Put children's methods on the wall, by their ids in `/methods`. A slip is never named."""

    ids: Annotated[list[Label], Meta(min_length=1, max_length=3)]
    named: bool = False


class TakeDown(Strict, frozen=True, tag="take_down"):
    """Clear the wall, or with `question` only that."""

    question: bool = False


Choice = MakeMove | DoSum
PlayerAction = Choice | AskStandIn | CallTime | Here | SetPace | ChooseCharacter | PlayFriendly | Vote
FrontAction = FrontMove | FrontOutcome | FrontUndo | FrontReveal
WallAction = StartFront | FrontAction | Enlarge | AskClass | ShowMethods | TakeDown
HostAction = Start | Pause | Finish | RestartTable
TeacherAction = (
    BackToLobby
    | MoveOn
    | SetPlan
    | Configure
    | ShowTalkingPoint
    | ShuffleSeats
    | MovePlayer
    | SwapPlayers
    | AddComputer
    | SetTableOptions
    | HostPlays
    | Rename
    | Remove
    | Readmit
    | HandOver
    | Support
    | WallAction
)
Action = PlayerAction | HostAction | TeacherAction
