"""Hands a link or a file to the system's share sheet or, failing that, to the browser."""

from collections.abc import Callable

from pyscript import document, ffi, window

from puffin_bluff.app import intents
from puffin_bluff.app.intents import Intent
from puffin_bluff.web.dom import Js, when_answered

# The player closed the sheet, or it is open already.
_NO_FALLBACK = ("", "AbortError", "InvalidStateError")


def share(words: str, url: str, send: Callable[[Intent], None]) -> None:
    """Must be called straight from the tap: Safari refuses a request that comes any later."""
    navigator, message = window.navigator, words + ("" if words.endswith("\n") else " ") + url

    def report(error: str) -> None:
        send(intents.SHARED(message, not error))

    def copy() -> None:
        if hasattr(navigator, "clipboard"):
            when_answered(navigator.clipboard.writeText(message), report)
        else:  # Without HTTPS there is none.
            report("NotSupportedError")

    if hasattr(navigator, "share"):
        request = navigator.share(ffi.to_js({"text": words.rstrip(), "url": url}))
        when_answered(request, lambda error: None if error in _NO_FALLBACK else copy())
    else:
        copy()


class FileSaver:
    def __init__(self) -> None:
        self._url = ""

    def save(self, name: str, contents: str, *, installed: bool) -> None:
        """An installed copy shares the file, since on iOS a download may save nothing there."""
        file = window.File.new(ffi.to_js([contents]), name, ffi.to_js({"type": "application/json"}))
        navigator, shared = window.navigator, ffi.to_js({"files": [file]})
        if installed and hasattr(navigator, "canShare") and navigator.canShare(shared):
            request = navigator.share(shared)
            when_answered(
                request, lambda error: None if error in _NO_FALLBACK else self._download(file)
            )
        else:
            self._download(file)

    def _download(self, file: Js) -> None:
        if self._url:
            window.URL.revokeObjectURL(self._url)
        link = document.createElement("a")
        link.href = self._url = window.URL.createObjectURL(file)
        link.download = file.name
        link.click()
