#!/usr/bin/env python3
"""The one command for a checkout. `python3 run.py --help` lists what it does."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must still get this far)
    sys.exit("Python 3.11 or later is needed, and this is " + sys.version.split()[0] + ".")

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "game"))

    from tools.commands import main

    sys.exit(main(sys.argv[1:]))
