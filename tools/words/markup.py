"""The words of the page. It stays English, and `words.js` writes a language over it.

An element's text is one message. Children with text appear in it as bare tags, such as `<a>`, so
that a change of class or address spoils no translation. Empty ones must come first or last.
"""

import re
from collections.abc import Sequence
from html import escape

from tools.toolchain import ToolError
from tools.words.elements import CODE, Element, parse
from tools.words.language import Language, Message, has_words

SOURCE = "index.html"
WORDED = ("aria-label", "title", "placeholder", "alt")
TAG = re.compile(r"(</?\w+>)")
SPACES = re.compile(r"[ \t\n]+")  # A no-break space is meant, and stays.

Wording = dict[str, str]  # what one element says: `html`, and its attributes by name


class WordedPage:
    """Each element with words gains `data-words`, its index in every language's `wordings`."""

    def __init__(self, page: str, languages: Sequence[Language]) -> None:
        self._languages = languages
        self._indices: dict[str, int] = {}
        self.wordings: dict[str, list[Wording]] = {language.tag: [] for language in languages}
        self.titles: dict[str, str] = {}
        root = parse(page, SOURCE)
        self._visit(root, context=None)
        self.html = str(root)

    def _visit(self, element: Element, context: str | None) -> None:
        if _is_opted_out(element):
            return
        if element.tag == "title":  # It is set sooner, before any file of words has come.
            title = _message(element.text, context, element)
            self.titles = {each.tag: each.translate(title) for each in self._languages}
            return
        attributes = dict(element.attributes)
        context = attributes.pop("data-context", context)
        wordings = [_wording(element, context, language) for language in self._languages]
        if wordings[0]:
            attributes["data-words"] = str(self._index_of(wordings))
        element.set_attributes(attributes)
        if element.tag == "noscript":
            self._say_in_every_language(element, context)
        elif "html" not in wordings[0]:
            for child in element.children:
                if isinstance(child, Element):
                    self._visit(child, context)

    def _index_of(self, wordings: list[Wording]) -> int:
        """Elements that say the same in every language share an index."""
        if (key := repr(wordings)) not in self._indices:
            self._indices[key] = len(self._indices)
            for known, wording in zip(self.wordings.values(), wordings, strict=True):
                known.append(wording)
        return self._indices[key]

    def _say_in_every_language(self, noscript: Element, context: str | None) -> None:
        """With no script, nothing can choose one."""
        [paragraph] = (child for child in noscript.children if isinstance(child, Element))
        lines = (
            f'<span lang="{language.tag}">{_text_as_html(paragraph, context, language)}</span>'
            for language in self._languages
        )
        paragraph.children = [Element(start="<br>".join(lines))]


def _wording(element: Element, context: str | None, language: Language) -> Wording:
    wording = {
        name: language.translate(_message(SPACES.sub(" ", value), context, element))
        for name in WORDED
        if has_words(value := element.attributes.get(name) or "")
    }
    if has_words("".join(child for child in element.children if isinstance(child, str))):
        wording["html"] = _text_as_html(element, context, language)
    return wording


def _message(english: str, context: str | None, element: Element) -> Message:
    return Message(english, context, element.path, element.comment)


def _text_as_html(element: Element, context: str | None, language: Language) -> str:
    """A translation is text, but for the tags of its original."""
    filled = [place for place, child in enumerate(element.children) if _text(child).strip()]
    tags: dict[str, str] = {}
    spaced = SPACES.sub(" ", _with_bare_tags(element.children[filled[0] : filled[-1] + 1], tags))
    before, english, after = spaced.partition(spaced.strip(" "))
    parts = TAG.split(language.translate(_message(english, context, element)))
    return before + "".join(tags.get(part) or escape(part, quote=False) for part in parts) + after


def _with_bare_tags(children: Sequence[Element | str], tags: dict[str, str]) -> str:
    """The text of a message. `tags` gains the markup that each of its tags stands for."""
    text = ""
    for child in children:
        if isinstance(child, str):
            text += child
            continue
        if _is_opted_out(child) or "data-part" in child.attributes or not child.text.strip():
            raise ToolError(f"{child.path} has {child.start} within a message, which replaces it.")
        name, number = child.tag, 1
        while tags.setdefault(f"<{name}>", child.start) != child.start:
            number += 1
            name = f"{child.tag}{number}"
        tags[f"</{name}>"] = child.end
        text += f"<{name}>{_with_bare_tags(child.children, tags)}</{name}>"
    return text


def _is_opted_out(element: Element) -> bool:
    return element.tag in CODE or element.attributes.get("translate") == "no"


def _text(child: Element | str) -> str:
    return child if isinstance(child, str) else child.text
