"""Run by a download's Python as it starts, in the first process and in any worker."""

import os
import sys
import warnings
from pathlib import Path

# Tcl would look where conda-forge built it, or wherever another program has pointed these.
os.environ["TCL_LIBRARY"] = str(Path(sys.prefix, "lib", "tcl8.6"))
os.environ["TK_LIBRARY"] = str(Path(sys.prefix, "lib", "tk8.6"))

if sys.platform == "win32":
    # Python runs inside the launcher, which workers must not start again. This one opens no console.
    sys.executable = sys._base_executable = str(Path(sys.prefix, "pythonw.exe"))  # type: ignore[attr-defined]

warnings.filterwarnings("ignore", "Pillow could not be imported")
