"""How the OpenAPI description shows the types that Litestar cannot describe by itself."""

from typing import Any, Union, get_args

from litestar.openapi.spec import Schema
from litestar.plugins import OpenAPISchemaPlugin
from litestar.typing import FieldDefinition
from msgspec import Struct

from deckdice.games.core.game import AnyGame, GameView
from deckdice.games.registry import GAMES
from deckdice.rooms.model.actions import GameMove
from deckdice.wording import messages
from deckdice.wording.numerals import Numeral


class NestedMessage(Struct):
    code: str
    values: dict[str, Union[str, int, "NestedMessage"]]


class Message(Struct):
    code: str
    message: str
    values: dict[str, str | int | NestedMessage]


class Problem(Message):
    """Why a request was refused."""


class SchemaPlugin(OpenAPISchemaPlugin):
    def is_plugin_supported_field(self, field_definition: FieldDefinition) -> bool:
        return bool(_sent_as(field_definition))

    def to_openapi_schema(self, field_definition: FieldDefinition, schema_creator: Any) -> Any:
        kinds = _sent_as(field_definition)
        schemas = [schema_creator.for_field_definition(FieldDefinition.from_annotation(k)) for k in kinds]
        if len(schemas) == 1:
            return schemas[0]
        # Where two games have a move with the same tag, one request may fit both.
        distinct = len({kind.__struct_config__.tag for kind in kinds}) == len(kinds)
        return Schema(one_of=schemas) if distinct else Schema(any_of=schemas)


def _moves(game: AnyGame) -> tuple[Any, ...]:
    return get_args(game.move_type) or (game.move_type,)


def _sent_as(field: FieldDefinition) -> list[Any]:
    if field.raw == GameMove:
        return list(dict.fromkeys(move for game in GAMES.values() for move in _moves(game)))
    if field.annotation is GameView:
        return [game.view_type for game in GAMES.values()]
    return [Message] if field.annotation is messages.Message else [str] if field.annotation is Numeral else []
