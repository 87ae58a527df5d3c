"""Turning the bytes of a file into text, whichever editor saved it."""

import codecs
import io
from collections.abc import Iterator

from puffin_bluff.engine.errors import MalformedError

BYTE_ORDER_MARK = "\ufeff"
CHUNK_SIZE = 65_536

# Named directly, because the browser's trimmed library need not hold every codec's module.
_DECODERS = {
    "utf-8": codecs.utf_8_decode,
    "utf-16-le": codecs.utf_16_le_decode,
    "utf-16-be": codecs.utf_16_be_decode,
}


def decode_text(data: bytes) -> str:
    """Decode UTF-8 or UTF-16, with or without a byte-order mark."""
    try:
        text, _ = _DECODERS[_encoding_of(data)](data, "strict", True)
    except UnicodeDecodeError as error:
        raise MalformedError(
            f"The file is not UTF-8 or UTF-16 text: byte {error.start + 1:,} can't be read."
        ) from None
    return text.lstrip(BYTE_ORDER_MARK)


def decode_lines(stream: io.BufferedIOBase, longest: int) -> Iterator[str]:
    """Yield lines as they arrive, in bounded memory.

    A line of over `longest` characters is cut to one more than that, so that the caller can tell.
    A byte that can't be read becomes U+FFFD, and so spoils only its own line.
    """
    chunk = stream.read(2) + stream.read1(CHUNK_SIZE)
    letters = codecs.getincrementaldecoder(_encoding_of(chunk))("replace")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    unfinished = ""
    while True:
        text = unfinished + decoder.decode(chunk, final=not chunk)
        # The full stop gives even a text that ends in a line break an unfinished last line.
        *lines, last = f"{text}.".splitlines()
        unfinished = last[:-1][: longest + 1]
        yield from (line[: longest + 1] for line in lines)
        if not chunk:
            break
        chunk = stream.read1(CHUNK_SIZE)
    if unfinished:
        yield unfinished


def _encoding_of(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    # In UTF-16, one byte of each ASCII character is zero, and its place tells the byte order.
    head = data[:1024]
    even_zeros, odd_zeros = head[0::2].count(0), head[1::2].count(0)
    if abs(even_zeros - odd_zeros) * 10 <= len(head):
        return "utf-8"
    return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
