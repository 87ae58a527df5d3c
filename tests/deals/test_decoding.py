import io
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.deals.decoding import decode_lines, decode_text
from puffin_bluff.engine.errors import MalformedError

TEXT = "Zoë’s deal 🃏\n10♥ J♠ 2d 9h\n"
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be"]


class Trickle(io.BytesIO):
    """A pipe that cuts every character and line ending in two."""

    def read1(self, size=-1):
        return super().read1(1)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_text(encoding, mark):
    assert decode_text((mark + TEXT).encode(encoding)) == TEXT


@pytest.mark.parametrize("data", [b"ab\xffcd", b"\xff\xfea\x00b"])
def test_bytes_that_are_not_text_are_refused(data):
    with pytest.raises(MalformedError, match=r"not UTF-8 or UTF-16 text: byte [35] "):
        decode_text(data)


def test_a_stray_zero_does_not_make_a_file_utf_16():
    assert decode_text(b"Jd 2d 9h Jc 5d 7h\x00") == "Jd 2d 9h Jc 5d 7h\x00"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_lines_survive_arriving_a_byte_at_a_time(encoding, ending):
    data = TEXT.replace("\n", ending).encode(encoding)
    assert list(decode_lines(Trickle(data), 100)) == TEXT.splitlines()


def test_an_endless_line_is_cut_and_the_next_is_read():
    stream = io.BytesIO(b"x" * 20_000_000 + b"\nnext")
    tracemalloc.start()
    lines = list(decode_lines(stream, 10))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lines == ["x" * 11, "next"]
    assert peak < 2_000_000


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=60))
def test_any_bytes_are_read_alike_whole_and_streamed(data):
    lines = list(decode_lines(io.BytesIO(data), 100))
    try:
        text = decode_text(data)
    except MalformedError:
        assert "\ufffd" in "".join(lines)
    else:
        assert "".join(lines).lstrip("\ufeff") == "".join(text.splitlines()).lstrip("\ufeff")
