"""Runs first in the browser's Python, and makes its imports cheaper."""

import sys
from collections import UserString
from types import ModuleType
from zipimport import zipimporter


class Deferred(ModuleType):
    """Stands in for a module until something is asked for that is not among `known`.

    `importlib.util.LazyLoader` will not do: an `import` statement is enough to make it load.
    """

    def __init__(self, name: str, **known: object) -> None:
        super().__init__(name)
        vars(self).update(known)
        sys.modules[name] = self

    def __getattr__(self, name: str) -> object:
        if sys.modules[self.__name__] is self:
            del sys.modules[self.__name__]
            self.load()
        return getattr(sys.modules[self.__name__], name)

    def load(self) -> None:
        __import__(self.__name__)


class DeferredAsyncio(Deferred):
    def load(self) -> None:
        super().load()
        del sys.modules["pyodide.webloop"]
        __import__("pyodide.webloop").webloop._initialize_event_loop()


def bytecode_path(self: zipimporter, fullname: str) -> str:
    """Where a module is, in an archive that holds no sources."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


# Cause: `traceback` imports `_colorize`, and `pyscript.display` imports `html` with its table of
# entities. Every start loads both importers, and neither import is needed to play.
# Goes when: each is imported where it is used.
Deferred("_colorize")
Deferred("html")

# Cause: Pyodide sets up its event loop as it starts, and `asyncio` brings in sockets, processes
# and logging. The game needs the loop only when it first follows a promise.
# Goes when: Pyodide makes the loop on demand.
DeferredAsyncio("asyncio")
Deferred("pyodide.webloop", __path__=[], _initialize_event_loop=lambda: None)

# Cause: Pyodide's `finalizeBootstrap` imports the installer of packages, with `shutil`, `tempfile`
# and `zipfile`, to learn two paths and list what is installed. The game has no packages, so
# the build leaves all of those out.
# Goes when: it imports that module only to install one.
Deferred(
    "pyodide._package_loader",
    # JavaScript calls `__str__` on each, which a plain string lacks there.
    SITE_PACKAGES=UserString("/lib/python{}.{}/site-packages".format(*sys.version_info)),
    DSO_DIR=UserString("/usr/lib"),
    init_loaded_packages=lambda: None,
)

# Cause: `zipimporter.get_filename` reads and unmarshals a module just to learn its path, so each
# import from a zip file does that twice.
# Goes when: CPython finds the path from the archive's directory alone.
zipimporter.get_filename = bytecode_path  # type: ignore[method-assign]
