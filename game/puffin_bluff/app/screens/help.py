"""Help. Its figures come from the engine, so that they cannot drift from the game."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.table.cards import card_properties
from puffin_bluff.app.view import Properties, View, items, shown, text
from puffin_bluff.describe import names
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.rules import PASS_LIMITS
from puffin_bluff.engine.scoring import MAGIC_BONUS, PASS_BONUSES, REMOVAL_POINTS, ROW_BONUSES
from puffin_bluff.words import phrase

_THIRTEENS = ("Ks", "Ah Qc", "2s Jd", "3d Tc", "4c 9h", "5h 8s", "6c 7d")


class Help(Screen):
    template = "help"
    title = phrase("Help")

    def view(self, state: State) -> View:
        rules = state.table.shown_game.rules
        traits = rules.traits
        return {
            "pyramid": _faces("Qh 3s Jd 4c 9d"),
            "goal-pyramid": shown(not traits.clears_piles),
            "goal-every-card": shown(traits.clears_piles),
            "win-by-pyramid": shown(not traits.clears_piles),
            "win-by-every-card": shown(traits.clears_piles),
            "never-with-cover": shown(not traits.covered_pairs),
            "once-uncovered": shown(traits.covered_pairs),
            "covered-pairs": shown(traits.covered_pairs),
            "covered-pair": _faces("6s 7h"),
            "blocked-pair": _faces("6s 7h 2c"),
            "piles-must-go": shown(traits.clears_piles),
            "covered-tip": shown(traits.covered_pairs),
            "piles-tip": shown(traits.clears_piles),
            "thirteens": items(map(_sum_view, _THIRTEENS)),
            "stock-face-up": shown(traits.stock_top_is_free),
            "stock-face-down": shown(not traits.stock_top_is_free),
            "waste-fanned": shown(traits.waste_fan > 1),
            "piles": {"data-fanned": traits.waste_fan > 1},
            "rules": text(names.rules(rules)),
            **{f"passes-{limit}": shown(limit == rules.passes_text) for limit in PASS_LIMITS},
            "removal-points": text(REMOVAL_POINTS),
            "row-points": text(", ".join(map(str, reversed(ROW_BONUSES)))),
            "first-pass-points": text(PASS_BONUSES[1]),
            "second-pass-points": text(PASS_BONUSES[2]),
            "magic-points": text(MAGIC_BONUS),
        }


def _sum_view(cards: str) -> View:
    ranks = (str(Card.parse(card).rank) for card in cards.split())
    return {"cards": _faces(cards), "sum": text(" + ".join(ranks))}


def _faces(cards: str) -> Properties:
    return items({"face": card_properties(Card.parse(card))} for card in cards.split())
