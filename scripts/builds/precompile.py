"""Run on Pyodide by client/site/compile.mjs, with the engine's files at /parts.

What a game needs becomes bytecode, which saves seconds at every start. The rest, such as the PDF library,
stays as source, which is smaller.
"""

import py_compile
import re
import sys
from importlib import import_module
from pathlib import Path

FOLDERS = {r"/parts/packages/": "/parts/packages/", r"/lib/python\d+\.zip/": "/parts/stdlib/"}


def main() -> None:
    sys.path.append("/parts/packages")
    import_module("deckdice.browser.engine")
    for module in list(sys.modules.values()):
        for loaded_from, kept_in in FOLDERS.items():
            source = Path(re.sub(f"^{loaded_from}", kept_in, getattr(module, "__file__", None) or ""))
            if source.is_relative_to(kept_in) and source.suffix == ".py" and source.exists():
                _compile(source)


def _compile(source: Path) -> None:
    py_compile.compile(
        str(source),
        cfile=str(source.with_suffix(".pyc")),
        doraise=True,
        optimize=0 if "deckdice" in source.parts else 2,  # other people's docstrings are dead weight
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
