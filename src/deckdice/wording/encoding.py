"""JSON for values that hold messages and numerals: bare when stored, and with English in a reply."""

from typing import Any, TypeVar

import msgspec

from deckdice.wording.catalogue import in_english
from deckdice.wording.messages import Message
from deckdice.wording.numerals import Numeral

T = TypeVar("T")


def as_data(value: object) -> Any:
    if isinstance(value, Message):
        return value.as_data()
    if isinstance(value, Numeral):
        return str(value)
    raise NotImplementedError(f"{type(value).__name__} cannot be encoded")


def as_reply(value: object) -> Any:
    if isinstance(value, Message):
        return {"code": value.code, "message": in_english(value)} | value.as_data()
    return as_data(value)


def _from_data(kind: type, data: Any) -> Any:
    if kind is Message:
        return Message.from_data(data)
    raise NotImplementedError(f"{kind.__name__} cannot be decoded")


encode_data = msgspec.json.Encoder(enc_hook=as_data).encode
encode_reply = msgspec.json.Encoder(enc_hook=as_reply).encode


def decode_data(json: bytes | msgspec.Raw, kind: type[T]) -> T:
    return msgspec.json.decode(json, type=kind, dec_hook=_from_data)


def decoder_for(kind: type[T]) -> "msgspec.json.Decoder[T]":
    """For decoding many of one kind."""
    return msgspec.json.Decoder(kind, dec_hook=_from_data)
