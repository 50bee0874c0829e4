"""The catalogue's entries, and the codes that the source asks it for."""

import ast
import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser

from deckdice.wording.catalogue import PACKAGE, english_files

ROOT = Path(__file__).parents[2]
SHAPE = re.compile(r"[\w{}-]+(\.[\w{}-]+)+")
WORDED_BY = ("Message", "english", "Refusal")


@cache
def entries():
    """Each file's parsed entries, comments and junk included."""
    parse = FluentParser().parse
    return [
        (file, entry) for file in english_files() for entry in parse(file.read_text(encoding="utf-8")).body
    ]


def in_python():
    """Each string that looks like a code, with {} for a computed part, and the call that words it, if any."""
    for path in PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
        calls = {node.args[0]: node for node in nodes if isinstance(node, ast.Call) and node.args}
        for node in nodes:
            code = _spelling(node)
            if node not in pieces and SHAPE.fullmatch(code):
                call = calls.get(node)
                yield code, call if call and ast.unparse(call.func) in WORDED_BY else None


def _spelling(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(piece.value if isinstance(piece, ast.Constant) else "{}" for piece in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


@cache
def in_client():
    """The same for the client, where most computed codes are spelt out from their types."""
    _node("types.mjs", sys.executable)
    return [(each["code"], each["call"]) for each in json.loads(_node("codes.mjs"))]


def _node(*arguments):
    command = [sys.executable, ROOT / "scripts/node_tools.py", "node", *arguments]
    return subprocess.run(command, cwd=ROOT / "client", stdout=subprocess.PIPE, check=True).stdout
