"""Holds the styles, the scripts and the bridge to the oldest browsers that the docs name.

The data is MDN's browser-compat-data. Styles are parsed. Code is read for names only: a member is
too new if everything in the platform that has its name is.
"""

import json
import re
from collections import defaultdict
from functools import cache

import pytest
import tinycss2

from tools.floor import FLOOR
from tools.site.styles import build_styles
from tools.toolchain import NODE_MODULES, ROOT, node

BROWSERS = {**FLOOR, "safari_ios": FLOOR["safari"], "chrome_android": FLOOR["chrome"]}
GLOBALS = {"navigator": "Navigator", "document": "Document", "window": "Window"}

# Missing from some browser at the floor, and used only where the game can do without.
OPTIONAL_STYLES = {
    *("-webkit-tap-highlight-color", "-webkit-touch-callout"),  # for the browsers that need them
    *("-moz-range-thumb", "-webkit-slider-thumb"),  # Each engine has its own name for it.
    *("text-size-adjust", "user-select"),  # each beside its prefixed form
    *("cursor", "resize"),  # A phone has no use for them.
    *("field-sizing", "scrollbar-color", "scrollbar-width", "text-wrap"),  # polish
    "forced-color-adjust",  # Safari has no forced colours.
}
OPTIONAL_NAMES = {
    *("Navigator.canShare", "Navigator.share", "WebAssembly.Suspending"),
    "changedTouches",  # Safari on a Mac has no touch events to read it from.
}


@cache
def data():
    node()
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def version(text):
    return tuple(map(int, text.removeprefix("≤").split(".")))


def is_at_the_floor(feature):
    supports = feature["__compat"]["support"]
    return all(has_had_since(supports.get(name), oldest) for name, oldest in BROWSERS.items())


def has_had_since(support, oldest):
    spans = [
        span
        for span in (support if isinstance(support, list) else [support])
        if span["version_added"] not in (False, "preview")
        and not span.keys() & {"prefix", "alternative_name", "flags"}
    ]
    had_it_then = any(version(span["version_added"]) <= version(oldest) for span in spans)
    return had_it_then and any("version_removed" not in span for span in spans)


def too_new(paths):
    found = set()
    for path in set(paths):
        feature = data()["css"]
        for step in path.split("/"):
            feature = feature.get(step, {})
        if "__compat" in feature and not is_at_the_floor(feature):
            found.add(path)
    return found


def flattened(tokens):
    for token in tokens:
        yield token
        yield from flattened(getattr(token, "arguments", None) or getattr(token, "content", []))


def style_features(rules):
    """The path in the data of everything that the rules use, and of much that is not there."""
    for rule in rules:
        if rule.type == "declaration":
            yield from declaration_features(rule.lower_name, rule.value)
        elif rule.type in ("at-rule", "qualified-rule"):
            group = f"at-rules/{rule.lower_at_keyword}" if rule.type == "at-rule" else "selectors"
            yield group
            tokens = list(flattened(rule.prelude))
            for before, token in zip([None, *tokens], tokens, strict=False):
                if token.type in ("ident", "function") and (
                    rule.type == "at-rule" or before == ":"
                ):
                    yield f"{group}/{getattr(token, 'lower_name', None) or token.lower_value}"
            yield from style_features(tinycss2.parse_blocks_contents(rule.content or []))


def declaration_features(name, value):
    yield f"properties/{name}"
    tokens = list(flattened(value))
    for token in tokens:
        if token.type == "ident":
            yield f"properties/{name}/{token.lower_value}"
        elif token.type == "dimension":
            yield f"types/length/{token.lower_unit}"
        elif token.type == "function":
            for group in ("types", "types/color", "types/image", "types/gradient"):
                yield f"{group}/{token.lower_name}"
    if name == "text-decoration" and any(token.type == "dimension" for token in tokens):
        yield "properties/text-decoration/includes_thickness"


def too_new_styles(sheet):
    return too_new(style_features(tinycss2.parse_stylesheet(sheet)))


@cache
def members():
    """The features of the platform by `name`, and by `Owner.name`."""
    found = defaultdict(list)
    language = data()["javascript"]["builtins"]
    words_of_the_language = {name for tree in language.values() for name in tree}
    platform = data()["api"] | language
    for owner, tree in (platform | {"WebAssembly": data()["webassembly"]["api"]}).items():
        for key, feature in tree.items():
            if "__compat" in feature:
                name = key.removesuffix("_static")
                # Plain words such as `hand` name some browser's interface, and things of ours too.
                if not name.islower() or name in words_of_the_language:
                    found[name].append(feature)
                found[f"{owner}.{name}"].append(feature)
        if "__compat" in tree:
            found[owner].append(tree)
    return found


def too_new_names(code):
    found = set()
    for owner, name in re.findall(r"(\w*)(?:\??\.|(?<=new) )(?=(\w+))", code):
        qualified = f"{GLOBALS.get(owner, owner)}.{name}"
        used = qualified if qualified in members() else name
        if used in members() and not any(map(is_at_the_floor, members()[used])):
            found.add(used)
    return found


def test_the_styles_need_nothing_newer():
    sheet, _ = build_styles()
    assert {path.split("/")[1] for path in too_new_styles(sheet)} == OPTIONAL_STYLES


def test_the_scripts_and_the_bridge_need_nothing_newer():
    paths = [*ROOT.glob("static/scripts/**/*.js"), *ROOT.glob("game/puffin_bluff/web/*.py")]
    assert too_new_names("\n".join(path.read_text("utf-8") for path in paths)) == OPTIONAL_NAMES


@pytest.mark.parametrize(
    "sheet",
    [
        "a { text-decoration: underline 2px }",
        "a { text-wrap: pretty }",
        "a { color: light-dark(red, blue) }",
        "@media (width > 1px) { a:popover-open { top: 0 } }",
        "@starting-style { a { top: 0 } }",
    ],
)
def test_a_style_that_is_too_new_is_found(sheet):
    assert too_new_styles(sheet)


@pytest.mark.parametrize(
    "code", ["Promise.withResolvers()", "card().checkVisibility()", "new CloseWatcher()"]
)
def test_a_name_that_is_too_new_is_found(code):
    assert too_new_names(code)


def test_the_readme_gives_the_floor():
    readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
    assert ", ".join(f"{name.title()} {oldest}" for name, oldest in FLOOR.items()) in readme
