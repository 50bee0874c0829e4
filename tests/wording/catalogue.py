"""The catalogue's entries, and the codes that the source asks it for."""

import ast
import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser

from deckdice.wording.languages import ENGLISH, FOLDER, files_of

ROOT = Path(__file__).parents[2]
PACKAGE = FOLDER.parent
SHAPE = re.compile(r"[\w{}-]+(\.[\w{}-]+)+")
WORDED_BY = ("Message", "english", "say", "listed", "Refusal")


@cache
def entries():
    """Each file's parsed entries, comments and junk included."""
    parse = FluentParser().parse
    return [
        (file, entry) for file in files_of(ENGLISH) for entry in parse(file.read_text(encoding="utf-8")).body
    ]


def in_python(paths=None):
    """Each string that looks like a code, with {} for a computed part, and the call that words it, if any."""
    for path in paths or PACKAGE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
        calls = {
            first: node
            for node in nodes
            if isinstance(node, ast.Call) and node.args
            for first in _either(node.args[0])
        }
        for node in nodes:
            code = _spelling(node)
            if node not in pieces and SHAPE.fullmatch(code):
                call = calls.get(node)
                yield code, call if call and worded_by(call) in WORDED_BY else None


def worded_by(call):
    return ast.unparse(call.func).rpartition(".")[2]


def _either(node):
    return [node.body, node.orelse] if isinstance(node, ast.IfExp) else [node]


def _spelling(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(piece.value if isinstance(piece, ast.Constant) else "{}" for piece in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


@cache
def in_client():
    """The same for the client, where most computed codes are spelt out from their types. Then its file."""
    _node("types.mjs", sys.executable)
    return [(each["code"], each["call"], each["file"]) for each in json.loads(_node("codes.mjs"))]


@cache
def sources_by_part():
    """The files in the client's shell, which is "", and those that each part adds to it."""
    return json.loads(_node("sources.mjs"))


def _node(*arguments):
    command = [sys.executable, ROOT / "scripts/node_tools.py", "node", *arguments]
    return subprocess.run(command, cwd=ROOT / "client", stdout=subprocess.PIPE, check=True).stdout
