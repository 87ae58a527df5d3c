"""The lines of a file or a pipe, whichever editor saved it."""

import codecs
import io
from collections.abc import Iterator
from itertools import chain

# Where `str.splitlines` ends a line, as it does in the page's box, and `io` does not.
_RARE_ENDINGS = dict.fromkeys(map(ord, "\v\f\x1c\x1d\x1e\x85\u2028\u2029"), "\r\n")


def read_lines(stream: io.BufferedIOBase, longest: int) -> Iterator[str]:
    """Yield lines as they arrive, in bounded memory.

    A line of over `longest` characters is cut to one more than that, so that the caller can tell.
    A byte that can't be read becomes U+FFFD, and so spoils only its own line.
    """
    text = io.TextIOWrapper(_AsUtf8(stream), "utf-8")
    while line := text.readline(longest + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(longest + 1)


class _AsUtf8(io.BufferedIOBase):
    """A stream of UTF-8 or UTF-16, as the UTF-8 that `io` can read lines from."""

    name = "text"

    def __init__(self, stream: io.BufferedIOBase) -> None:
        import webencodings  # Here, so that the other commands run on a bare Python.

        head = stream.read1(1024)
        if len(head) == 1:  # Half of a byte-order mark, perhaps.
            head += stream.read1(1024)
        _, encoding = webencodings.decode(head, _unmarked_encoding(head))
        chunks = chain([head], iter(lambda: stream.read1(65_536), b""))
        self._pieces = codecs.iterdecode(chunks, encoding.name, "replace")

    def readable(self) -> bool:
        return True

    def read1(self, _size: int = -1, /) -> bytes:
        return next(self._pieces, "").translate(_RARE_ENDINGS).encode()


def _unmarked_encoding(head: bytes) -> str:
    """webencodings needs a mark. Without one, UTF-16 shows in the zero half of each letter."""
    lead = head[1::2].count(0) - head[0::2].count(0)
    return "utf-8" if abs(lead) * 10 <= len(head) else "utf-16le" if lead > 0 else "utf-16be"
