"""Shares a link by the system's share sheet or, failing that, the clipboard."""

from collections.abc import Callable

from puffin_bluff.web.dom import js_object, when_answered, window

# The player closed the sheet, or it is open already.
_NO_FALLBACK = ("", "AbortError", "InvalidStateError")


def share(words: str, url: str, send: Callable[[str, str], None]) -> None:
    """Must be called straight from the tap: Safari refuses a request that comes any later."""
    navigator, message = window.navigator, f"{words} {url}"

    def report(error: str) -> None:
        send("link-not-copied" if error else "link-copied", message)

    def copy() -> None:
        if hasattr(navigator, "clipboard"):
            when_answered(navigator.clipboard.writeText(message), report)
        else:  # Without HTTPS there is none.
            report("NotSupportedError")

    if hasattr(navigator, "share"):
        request = navigator.share(js_object(text=words, url=url))
        when_answered(request, lambda error: None if error in _NO_FALLBACK else copy())
    else:
        copy()
