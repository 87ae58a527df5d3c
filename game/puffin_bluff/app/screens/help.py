"""Help. Its figures come from the engine, so that they cannot drift from the game."""

from collections.abc import Iterable

from puffin_bluff.app import words
from puffin_bluff.app.cards_view import card_properties
from puffin_bluff.app.dialogs import Screen
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import Properties, View, items, shown, text
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.scoring import MAGIC_BONUS, PASS_BONUSES, REMOVAL_POINTS, ROW_BONUSES

_THIRTEENS = ("Ks", "Ah Qc", "2s Jd", "3d Tc", "4c 9h", "5h 8s", "6c 7d")


class Help(Screen):
    template = "help"
    title = "Help"

    def __init__(self, session: Session) -> None:
        self._rules = session.shown_game.rules

    def view(self) -> View:
        rules = self._rules
        sums = [[Card.parse(card) for card in cards.split()] for cards in _THIRTEENS]
        passes = "as often as you like"
        if rules.passes:
            passes = ("once", "twice", "three times")[rules.passes - 1]
        return {
            "pyramid": _faces(map(Card.parse, ["Qh", "3s", "Jd", "4c", "9d"])),
            "thirteens": items(
                {"cards": _faces(cards), "sum": text(" + ".join(str(card.rank) for card in cards))}
                for cards in sums
            ),
            "puffin-stock": shown(rules.stock_top_is_free),
            "classic-stock": shown(not rules.stock_top_is_free),
            "piles": {"data-fanned": not rules.stock_top_is_free},
            "rules": text(words.rules_name(rules)),
            "passes": text(passes),
            "removal-points": text(REMOVAL_POINTS),
            "row-points": text(", ".join(map(str, reversed(ROW_BONUSES)))),
            "first-pass-points": text(PASS_BONUSES[1]),
            "second-pass-points": text(PASS_BONUSES[2]),
            "magic-points": text(MAGIC_BONUS),
        }


def _faces(cards: Iterable[Card]) -> Properties:
    return items({"face": card_properties(card)} for card in cards)
