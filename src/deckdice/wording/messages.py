"""What is said to a player, as data: a code in the catalogue, and the values that fill it in."""

from functools import partial
from typing import Any, Union

Value = Union[str, int, "Message"]


class Message:
    """A value is a number, maths, something that a person typed, or another message. It is never English.

    This is not a `Struct`, so that each encoder can choose whether the English goes with it.
    """

    __slots__ = ("_data", "code", "values")

    def __init__(self, code: str, /, **values: Value) -> None:
        self.code, self.values = code, values
        self._data: dict[str, Any] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.values) == (other.code, other.values)

    def __hash__(self) -> int:
        return hash((self.code, frozenset(self.values.items())))

    def __repr__(self) -> str:
        return f"Message({self.code!r}, {self.values})"

    def as_data(self) -> dict[str, Any]:
        """It is kept, because a desk's messages are stored again with each of its moves."""
        if self._data is None:
            values = {name: v.as_data() if isinstance(v, Message) else v for name, v in self.values.items()}
            self._data = {"code": self.code, "values": values}
        return self._data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Message":
        values = {name: cls.from_data(v) if isinstance(v, dict) else v for name, v in data["values"].items()}
        return cls(data["code"], **values)


def all_of(first: Message, *rest: Message) -> Message:
    """`a`, `a and b`, `a, b and c`."""
    if len(rest) > 1:
        return all_of(Message("list.comma", some=first, next=rest[0]), *rest[1:])
    return Message("list.and", some=first, last=rest[0]) if rest else first


class Refusal(Exception):
    """A request that is turned down, with a reason that a player can read."""

    def __init__(self, code: str, /, **values: Value) -> None:
        self.reason = Message(code, **values)
        super().__init__(self.reason)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.reason.code, **self.reason.values), ()
