"""Runs first in the browser's Python, and makes its imports cheaper."""

import sys
from types import ModuleType
from zipimport import zipimporter


class Deferred(ModuleType):
    """Stands in for a module until something in it is asked for.

    `importlib.util.LazyLoader` will not do: an `import` statement is enough to make it load.
    """

    def __getattr__(self, name: str) -> object:
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


def bytecode_path(self: zipimporter, fullname: str) -> str:
    """Where a module is, in an archive that holds no sources."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


# Cause: `traceback` imports `_colorize`, and `pyscript.display` imports `html` with its table of
# entities. Every start loads both importers, and neither import is needed to play.
# Goes when: each is imported where it is used.
sys.modules.update((name, Deferred(name)) for name in ("_colorize", "html"))

# Cause: `zipimporter.get_filename` reads and unmarshals a module just to learn its path, so each
# import from a zip file does that twice.
# Goes when: CPython finds the path from the archive's directory alone.
zipimporter.get_filename = bytecode_path  # type: ignore[method-assign]
