"""The lines of a file or a pipe, whichever editor saved it."""

import codecs
import io
from collections.abc import Iterator
from json import detect_encoding  # UTF-8, -16 or -32, with or without a byte-order mark
from select import select

PAUSE_SECONDS = 0.25
_CHUNK_SIZE = 65_536


def read_lines(stream: io.BufferedIOBase, longest: int) -> Iterator[str | None]:
    """Yield lines as they arrive, in bounded memory, and None whenever their writer pauses.

    A line of over `longest` characters is cut to one more than that, so that the caller can tell.
    A byte that can't be read becomes U+FFFD, and so spoils only its own line.
    """
    chunk = stream.read1(_CHUNK_SIZE)
    if len(chunk) == 1:  # Half of a byte-order mark, perhaps.
        chunk += stream.read1(_CHUNK_SIZE)
    letters = codecs.getincrementaldecoder(_encoding(chunk[:1024]))("replace")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    unfinished = ""
    while True:
        # The full stop gives even a text that ends in a line break an unfinished last line.
        *lines, last = f"{unfinished}{decoder.decode(chunk, final=not chunk)}.".splitlines()
        unfinished = last[:-1][: longest + 1]
        yield from (line[: longest + 1] for line in lines)
        if not chunk:
            break
        if _has_paused(stream):
            yield None
        chunk = stream.read1(_CHUNK_SIZE)
    if unfinished:
        yield unfinished


def _encoding(head: bytes) -> str:
    """The library goes by the first letter. UTF-16 without a mark may start with a suit."""
    lead = head[1::2].count(0) - head[0::2].count(0)
    if abs(lead) * 10 > len(head) and detect_encoding(head) == "utf-8":
        return "utf-16-le" if lead > 0 else "utf-16-be"
    return detect_encoding(head)


def _has_paused(stream: io.BufferedIOBase) -> bool:
    try:
        return not select([stream], [], [], PAUSE_SECONDS)[0]
    except OSError:  # Windows can wait only for a socket.
        return not stream.seekable()
