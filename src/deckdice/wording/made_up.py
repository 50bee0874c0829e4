"""Made-up names, which are stored in English, as a language has them. The client does the same."""

import re

from deckdice.wording.catalogue import Catalogue

MADE_UP = re.compile(r"([A-Z][a-z]+)(?: ([A-Z][a-z]+))?(?: ([0-9]+))?")


def own_name(name: str, words: Catalogue) -> str:
    """Any other name is left as it is."""
    if not (match := MADE_UP.fullmatch(name)):
        return name
    first, animal, number = (part.lower() for part in match.groups(""))
    if animal and words.has(f"name.adjective.{first}") and words.has(f"name.animal.{animal}"):
        adjective = words.say(f"name.adjective.{first}", gender=words.say("name.gender", animal=animal))
        own = words.say("name.made_up", adjective=adjective, animal=words.say(f"name.animal.{animal}"))
    elif not animal and number and first in ("player", "team"):
        return words.say("name.player" if first == "player" else "name.team", number=number)
    elif not animal and first in ("class", "teacher"):
        own = words.say("name.class" if first == "class" else "name.teacher")
    else:
        return name
    return f"{own} {number}".rstrip()
