"""Notes beside the cards: the pass in progress and, as a position prints, its magic and goal."""

import re
from contextlib import suppress

from puffin_bluff.deals.vocabulary import any_of, words_for
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.goals import parse_goal
from puffin_bluff.typed.labels import LETTER
from puffin_bluff.words import per_language, typed

Notes = dict[str, str]  # by the names `pass`, `of`, `magic` and `goal`


def split_notes(text: str) -> tuple[str, Notes]:
    """A tidied line without its note, and what that says."""
    if re.fullmatch(r"(?i)magic ?:? ?(spent|used)\.?", text):
        return "", {"magic": "spent"}
    if match := re.fullmatch(r"(?i)goal ?: ?(.{1,200}?)\.?", text):
        with suppress(MalformedError):  # Other words after it are a title.
            return "", {"goal": str(parse_goal(match[1].lower()))}
    if match := re.search(_pass_note(), text):
        said = {"pass": match[1], "of": (match[2] or match[3] or "").lower()}
        return text.replace(match[0], " ", 1).strip(), {k: v for k, v in said.items() if v}
    return text, {}


def speaks_of_passes(text: str) -> bool:
    word = any_of(words_for(typed.PASS, typed.PASSES))
    return bool(re.search(f"(?i)(?<!{LETTER}){word}(?!{LETTER})", text))


@per_language
def _pass_note() -> str:
    """`Pass 2`, `"pass": 2`, `Pass 2 of 3` or `Pass 2/3`."""
    word, of = any_of(words_for(typed.PASS)), any_of(words_for(typed.OUT_OF))
    limit = rf" ?\(?{of} ?(\d{{1,5}}|unlimited)\b\)?| ?/ ?(\d{{1,5}})\W*$"
    return rf"""(?i)["']?(?<!{LETTER}){word}["']?[ :=#]*(\d{{1,5}})\b(?:{limit})?+(?![ .,-]\d+\b)"""
