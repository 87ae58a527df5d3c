"""Runs first in the browser's Python, and puts off the imports that a game seldom needs."""

import sys
from types import ModuleType

# Pyodide imports the first for colouring tracebacks. PyScript compiles and imports the second.
SELDOM_NEEDED = ("_colorize", "pyscript")


class Deferred(ModuleType):
    """Stands in for a module until something in it is asked for.

    `importlib.util.LazyLoader` will not do: an `import` statement is enough to make it load.
    """

    def __getattr__(self, name: str) -> object:
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


sys.modules.update((name, Deferred(name)) for name in SELDOM_NEEDED)
