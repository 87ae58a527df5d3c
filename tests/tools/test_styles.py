"""What the build writes out in the styles, and the conventions that keep them small."""

import re

import pytest

from tools.site.styles import with_breakpoints_expanded, with_properties_registered
from tools.toolchain import ROOT, ToolError

STYLES = ROOT / "static/styles"
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
CONDITION = re.compile(r"@(?:media|container|custom-media|import)\b[^{;]*")
FONT_SIZE = re.compile(r"(?<![\w-])font(?:-size)?:\s*([^;}]+)")
TYPE_TOKEN = re.compile(r"(--(?:text-\w+|cap-\w+|(?:\w+-)?type|smallest|smaller|larger)):")


def read(path):
    return COMMENT.sub("", path.read_text("utf-8"))


def found_outside(name, find):
    """What `find` finds in each of the other sheets."""
    paths = [path for path in STYLES.rglob("*.css") if path.name != name]
    assert paths
    return {path.name: found for path in paths if (found := find(read(path)))}


def conditions_with_numbers(sheet):
    return [condition for condition in CONDITION.findall(sheet) if re.search(r"\d", condition)]


def sizes_off_the_scale(sheet):
    """A size is a token, or the least, greatest or middle of some."""
    tokens = "|".join(TYPE_TOKEN.findall(read(STYLES / "tokens.css")))
    allowed = re.compile(rf"(var\(({tokens})\)|(min|max|clamp)\(|inherit|[\s,)])+")
    return [size for size in FONT_SIZE.findall(sheet) if not allowed.fullmatch(size)]


def test_every_size_condition_is_a_named_breakpoint():
    assert found_outside("breakpoints.css", conditions_with_numbers) == {}


@pytest.mark.parametrize(
    "sheet", ["@media (--low) and\n (width < 9px) {}", "@container a (height > 2em) {}"]
)
def test_a_condition_with_a_number_is_found(sheet):
    assert conditions_with_numbers(sheet)


def test_every_font_size_is_named_among_the_tokens():
    assert found_outside("tokens.css", sizes_off_the_scale) == {}
    assert found_outside("tokens.css", TYPE_TOKEN.findall) == {}


@pytest.mark.parametrize(
    "style", ["font-size: min(var(--text-s), 9px)", "font-size: var(--card-w)", "font: 1em serif"]
)
def test_a_size_off_the_scale_is_found(style):
    assert sizes_off_the_scale(f"a {{ {style}; }}")


def test_a_breakpoint_is_written_out_only_in_a_query():
    sheet = "@custom-media --low (a) and (b);@media not (--low){a{top:var(--low)}}"
    assert with_breakpoints_expanded(sheet) == "@media not ((a) and (b)){a{top:var(--low)}}"


def test_an_unknown_breakpoint_stops_the_build():
    with pytest.raises(ToolError, match="--huge"):
        with_breakpoints_expanded("@media(--huge){a{top:0}}")


def test_a_list_of_properties_is_registered_one_by_one():
    sheet = with_properties_registered('@properties --a --b{syntax:"*"}a{top:0}')
    assert sheet == '@property --a{syntax:"*"}@property --b{syntax:"*"}a{top:0}'
