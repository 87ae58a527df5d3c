"""Finds the messages in Python and JavaScript, with Babel."""

import ast
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages.extract import extract

from tools.words.language import COMMENT_TAG

# Which arguments of each function are the message, its plural, and its context ("c").
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("say", "phrase"), (1,)),
    **dict.fromkeys(("say_in", "phrase_in"), ((1, "c"), 2)),
    **dict.fromkeys(("say_counted", "phrase_counted"), (1, 2)),
}


def messages_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None, str]]:
    """Each message in a source file, with its context and its comment for translators."""
    method: Any = _extract_python if path.suffix == ".py" else "javascript"
    with path.open("rb") as file:
        for _, english, comments, context in extract(method, file, KEYWORDS, [COMMENT_TAG]):
            yield english, context, " ".join(comments)


def _extract_python(
    file: Any,
    keywords: Collection[str],
    comment_tags: Collection[str],
    options: Mapping[str, object],  # noqa: ARG001 (Babel passes it by name)
) -> Iterator[tuple[int, str, list[str | None], list[str]]]:
    """Babel's own method reads tokens, and misses a call like `say("…", n=str(say("…")))`."""
    source = file.read().decode()
    lines = [line.strip() for line in source.split("\n")]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func).rpartition(".")[2]
        if name in keywords and call.args:
            # A comment lies above the call, or within it and above the message.
            comments = _comment_above(call.args[0].lineno, lines, comment_tags)
            comments = comments or _comment_above(call.lineno, lines, comment_tags)
            yield call.lineno, name, [_literal(argument) for argument in call.args], comments


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _comment_above(number: int, lines: list[str], tags: Collection[str]) -> list[str]:
    comment: list[str] = []
    for line in reversed(lines[: number - 1]):
        if not line.startswith("#"):
            break
        comment.insert(0, line.removeprefix("#").strip())
        if comment[0].startswith(tuple(tags)):
            return comment
    return []
