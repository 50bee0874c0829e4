"""From a double-click to a running server, or else to a window that says why not."""

import io
import logging
import sys
import webbrowser
from contextlib import closing, suppress

from deckdice.desktop.language import words
from deckdice.desktop.screen import open_window
from deckdice.web import logs
from deckdice.web.folders import data_folder
from deckdice.wording.catalogue import in_english
from deckdice.wording.messages import Refusal

log = logging.getLogger(__name__)

LOG_FILE = "deckdice.log"
EXPLAINED = 2  # the exit status. After Python's own 1, the Windows launcher shows a message itself


def main(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with suppress(KeyboardInterrupt):
            _start_log()
            _start(arguments)
    except Refusal as refusal:
        log.warning("%s", in_english(refusal.reason))
        # What `serve` says to a technician is only in English.
        worded = words().word if words().has(refusal.reason.code) else in_english
        return _explain(worded(refusal.reason))
    except Exception as error:
        log.exception("Deck & Dice failed")
        return _explain(
            words().say("desktop.fault", kind=type(error).__name__, log=str(data_folder() / LOG_FILE))
        )
    return 0


def _start_log() -> None:
    with suppress(OSError):  # if it is the folder's fault, that is explained later
        data_folder().mkdir(parents=True, exist_ok=True)
        logs.set_up(data_folder() / LOG_FILE)
    logging.getLogger(__package__).setLevel(logging.INFO)


def _start(arguments: list[str]) -> None:
    # Imported late, so that a copy from which a virus scanner has taken a file can still say so.
    from deckdice.desktop import flags
    from deckdice.desktop.instance import Instance
    from deckdice.desktop.session import Session
    from deckdice.web.addresses import origin_here

    if "--help" in arguments:
        _help(flags.help_text())
        return
    wishes, folder = flags.read(arguments), data_folder()
    try:
        instance = Instance(folder, wishes.settings.database)
        first = instance.claim()
    except OSError as error:
        raise Refusal("desktop.no_folder", folder=str(folder), detail=error.strerror or "") from None
    if first:
        with closing(instance):
            Session(wishes, instance).run()
    elif wishes.browser and (port := instance.last_port()):
        webbrowser.open(origin_here(wishes.settings.host, port))


def _help(text: str) -> None:
    if sys.stdout:
        print(text)
    else:
        _show(words().say("desktop.title"), text, as_typed=True)


def _explain(problem: str) -> int:
    if sys.stderr:
        print(problem, file=sys.stderr, flush=True)
    # Windows has no terminal for us, but calls its null device one.
    if sys.platform == "win32" or not (sys.stderr and sys.stderr.isatty()):
        _show(words().say("desktop.failed"), problem)
    return EXPLAINED


def _show(heading: str, text: str, as_typed: bool = False) -> None:
    if window := open_window():
        window.tell(heading, text, as_typed)
