"""Reads HTML into a tree that can be changed and written out again."""

from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from tools.toolchain import ROOT, ToolError
from tools.words.language import COMMENT_TAG

VOID = {"area", "base", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}
CODE = {"script", "style"}


@dataclass
class Element:
    tag: str = ""
    attributes: dict[str, str | None] = field(default_factory=dict)
    start: str = ""  # the start tag, as it was written
    end: str = ""
    path: str = ""
    comment: str = ""  # for translators
    children: list["Element | str"] = field(default_factory=list)

    def __str__(self) -> str:
        inside = (
            escape(child, quote=False)
            if isinstance(child, str) and self.tag not in CODE
            else str(child)
            for child in self.children
        )
        return self.start + "".join(inside) + self.end

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def set_attributes(self, attributes: dict[str, str | None]) -> None:
        if attributes != self.attributes:
            self.attributes = attributes
            written = "".join(f' {name}="{escape(v or "")}"' for name, v in attributes.items())
            self.start = f"<{self.tag}{written}{'/>' if self.start.endswith('/>') else '>'}"


def parse(markup: str, path: str) -> Element:
    """An element without tags that holds `markup`, with its includes and less its comments."""
    root = Element()
    _Parser(root, path).read(markup)
    return root


class _Parser(HTMLParser):
    def __init__(self, parent: Element, path: str) -> None:
        super().__init__()
        self._open = [parent]
        self._path = path
        self._comment = ""

    def read(self, markup: str) -> None:
        self.feed(markup)
        self.close()

    def handle_decl(self, decl: str) -> None:
        self._open[-1].children.append(Element(start=f"<!{decl}>"))

    def handle_comment(self, data: str) -> None:
        match data.split():
            case ["include", path]:
                _Parser(self._open[-1], path).read((ROOT / path).read_text("utf-8"))
            case [first, *rest] if first == COMMENT_TAG:
                self._comment = " ".join([first, *rest])

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add(tag, attrs)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = self._add(tag, attrs)
        if tag not in VOID:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag != self._open[-1].tag:
            raise ToolError(f"{self._path} has </{tag}> where <{self._open[-1].tag}> is open.")
        element = self._open.pop()
        element.end = f"</{element.start[1 : 1 + len(tag)]}>"  # with the capitals that SVG has

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)

    def _add(self, tag: str, attrs: list[tuple[str, str | None]]) -> Element:
        parent, start = self._open[-1], self.get_starttag_text() or ""
        comment, self._comment = self._comment or parent.comment, ""
        element = Element(tag, dict(attrs), start, path=self._path, comment=comment)
        parent.children.append(element)
        return element
