import io
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.cli.text_lines import read_lines

TEXT = "Zoë’s deal 🃏\n10♥ J♠ 2d 9h\n"
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be"]


class Trickle(io.BytesIO):
    """A pipe that cuts every character and line ending in two."""

    def read1(self, size=-1):
        return super().read1(1)


class Waiting(io.BytesIO):
    """A pipe whose writer waits for an answer before it says more."""

    def read1(self, size=-1):
        return super().read1(size) or pytest.fail("The reader would wait for ever.")


def lines_of(stream):
    return [line.removeprefix("\ufeff") for line in read_lines(stream, 100)]


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\f", "\x85", "\u2028"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_and_ending_gives_the_same_lines(encoding, mark, ending, stream):
    data = (mark + TEXT * 20).replace("\n", ending).encode(encoding)
    assert lines_of(stream(data)) == TEXT.splitlines() * 20


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_without_a_mark_may_start_with_a_suit(encoding):
    assert lines_of(io.BytesIO("♥10 ♠J".encode(encoding))) == ["♥10 ♠J"]


@pytest.mark.parametrize(
    "data", [b"1\n2\xff\n3", "1\n2\ud800\n3".encode("utf-16", "surrogatepass")]
)
def test_a_bad_byte_spoils_only_its_own_line(data):
    assert lines_of(io.BytesIO(data)) == ["1", "2\ufffd", "3"]


def test_a_stray_zero_does_not_make_a_file_utf_16():
    assert lines_of(io.BytesIO(b"Jd 2d 9h Jc 5d 7h\x00")) == ["Jd 2d 9h Jc 5d 7h\x00"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_line_is_given_as_soon_as_it_ends(encoding):
    assert next(read_lines(Waiting("1\n".encode(encoding)), 100)) == "1"


def test_an_endless_line_is_cut_and_the_next_is_read():
    stream = io.BytesIO(b"x" * 20_000_000 + b"\nnext")
    tracemalloc.start()
    lines = list(read_lines(stream, 100_000))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lines == ["x" * 100_001, "next"]
    assert peak < 2_000_000


@settings(derandomize=True, deadline=None)
@given(st.text("x\r\n", max_size=30))
def test_lines_of_any_length_keep_their_places(text):
    lines = read_lines(io.BytesIO(text.encode()), 3)
    assert list(lines) == [line[:4] for line in text.splitlines()]


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=60))
def test_any_bytes_are_read(data):
    assert all(line.splitlines() in ([], [line]) for line in lines_of(io.BytesIO(data)))
