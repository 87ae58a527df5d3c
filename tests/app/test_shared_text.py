"""Whatever Share writes, in any language, can be pasted back."""

from functools import cache

import pytest

from puffin_bluff import solve, words
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.typed.file import read_file
from puffin_bluff.typed.one_deal import read_text
from puffin_bluff.words.language import ENGLISH
from tests.app.desk import Desk
from tests.deals.writings import CARDS, CONTEXT
from tests.languages import TRANSLATED, for_python
from tests.samples import some

TAGS = ["en-GB", *some(TRANSLATED, 1)]
ADDRESSES = ("https://example.org/", "http://192.0.2.7:8013/7d/stock:(deal=5)/index.html")
WINS = ("#kind=easy", "#daily=today")
INVITATIONS = (*WINS, "#deal=617&rules=relaxed", f"#cards={''.join(CARDS)}")


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    words.speak(ENGLISH)


@cache
def desk_at(link, *, won):
    desk = Desk("#daily-puzzle=today", seed=1)  # A date's Share then tells of this too.
    desk.play(solve(desk.game.position), think=False)
    desk.send("link", link)
    if won:
        desk.play(solve(desk.game.position), think=False)
    assert desk.game.position.is_won is won
    return desk


def shared(desk, address):
    desk.send("close", think=False)
    desk.send("share", think=False)
    *_, (_, said, fragment) = (request for request in desk.requests if request[0] == "share")
    return f"{said} {address}{fragment}"


@pytest.mark.parametrize("tag", TAGS)
def test_an_invitation_or_a_win_reads_back(tag):
    desks = [desk_at(link, won=False) for link in INVITATIONS]
    for desk in desks + [desk_at(link, won=True) for link in WINS]:
        game = desk.game
        words.speak(for_python(tag))
        texts = [shared(desk, address) for address in ADDRESSES]
        found = [read_text(text, *CONTEXT) for text in texts]
        words.speak(ENGLISH)  # as the command line does
        first, *rest = read_file("\n".join(["5", *texts]).splitlines(), *CONTEXT)
        assert first.deal.setup.cards == shuffled(5)
        read = [(each.deal.setup.cards, each.deal.rules) for each in found + rest]
        assert read == [(game.deal.setup.cards, game.rules)] * 4


@pytest.mark.parametrize("tag", TAGS)
def test_a_puzzle_is_refused_as_a_puzzle(tag):
    words.speak(for_python(tag))
    text = shared(desk_at("#puzzle=3", won=False), ADDRESSES[0])
    [entry] = read_file(text.splitlines(), *CONTEXT)
    for refused in (read_text(text, *CONTEXT).deal, entry.deal):
        assert "is to a puzzle" in str(refused)
