"""Codes that people type, and tokens that devices hold."""

import hashlib
import hmac
import re
import secrets
import unicodedata

# Nothing that looks like anything else (0 O D Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and nothing that
# passes for a vowel (3, 4, Y). With a digit after every two letters, no word can be spelt.
LETTERS = "CFHJKMNPRTWX"
DIGITS = "26789"
BLOCK = (LETTERS, LETTERS, DIGITS)
ROOM_BLOCKS = 3  # 373 million codes
SHORT_BLOCKS = 2  # of a seat code, and of a room that an earlier release opened
SHAPE = re.compile(f"(?:[{LETTERS}]{{2}}[{DIGITS}])+")


def new_code(blocks: int = ROOM_BLOCKS) -> str:
    return "".join(secrets.choice(characters) for characters in BLOCK * blocks)


def read_code(typed: str) -> str:
    """Case, spaces, dashes and full-width forms make no difference."""
    plain = unicodedata.normalize("NFKC", typed[:64]).upper()
    return "".join(character for character in plain if character.isascii() and character.isalnum())


def is_code(code: str, blocks: int = ROOM_BLOCKS) -> bool:
    return len(code) == len(BLOCK) * blocks and SHAPE.fullmatch(code) is not None


def is_room_code(code: str) -> bool:
    return is_code(code) or is_code(code, SHORT_BLOCKS)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_for(secret: str, request_id: str | None) -> str:
    """A joining device's token: the same again if it repeats its request after a lost reply."""
    if request_id is None:
        return new_token()
    return hmac.new(secret.encode(), request_id.encode(), "sha256").hexdigest()[:40]


def device_of(token: str) -> str:
    """What is stored in place of a token, so that a copy of the database holds nobody's seat."""
    return hashlib.blake2b(token.encode(errors="replace"), digest_size=16).hexdigest()
