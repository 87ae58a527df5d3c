"""Help. Its figures come from the engine, so that they cannot drift from the game."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.table.cards import card_properties
from puffin_bluff.app.view import Properties, View, items, shown, text
from puffin_bluff.describe import goals, names
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.goals import CLEAR, Points
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import PASS_LIMITS
from puffin_bluff.engine.scoring import MAGIC_BONUS, PASS_BONUSES, REMOVAL_POINTS, ROW_BONUSES
from puffin_bluff.words import phrase

_THIRTEENS = ("Ks", "Ah Qc", "2s Jd", "3d Tc", "4c 9h", "5h 8s", "6c 7d")
_PICTURES = {
    "pyramid": "Qh 3s Jd 4c 9d",
    "covered-pair": "6s 7h",
    "blocked-pair": "6s 7h 2c",
    "columns": "Ks 2h 7c Td 4s Ah 5h Jc 8s",
    "before-a-take": "2s 9h Kc 4d Js 7h",
    "after-a-take": "2s 9h 4d Js 7h 3c",
}


class Help(Screen):
    template = "help"
    title = phrase("Help")

    def view(self, state: State) -> View:
        table = state.table
        opening, rules = table.shown_game.positions[0], table.shown_game.rules
        lessons = _lessons(opening, is_scored=table.policy.is_scored)
        goal = goals.choice(CLEAR, rules) if table.policy.is_scored else goals.asked(opening)
        return {
            **{part: shown(applies) for part, applies in lessons.items()},
            "goal": text(goal),
            "keys": {"data-letters": state.settings.shortcuts},
            **{part: _faces(cards) for part, cards in _PICTURES.items()},
            "thirteens": items(map(_sum_view, _THIRTEENS)),
            "piles": {"data-fanned": rules.traits.waste_fan > 1},
            "rules": text(names.rules(rules)),
            "removal-points": text(REMOVAL_POINTS),
            "row-points": text(", ".join(map(str, reversed(ROW_BONUSES)))),
            "first-pass-points": text(PASS_BONUSES[1]),
            "second-pass-points": text(PASS_BONUSES[2]),
            "magic-points": text(MAGIC_BONUS),
        }


def _lessons(opening: Position, *, is_scored: bool) -> dict[str, bool]:
    """Each part that only some games have, and whether this one does."""
    rules, goal = opening.rules, opening.goal
    traits, in_threes = rules.traits, rules.traits.cards_per_draw > 1
    groups = {
        "win-by-goal": not goal.clears_table,
        "win-by-pyramid": goal.clears_table and not rules.clears_every_card,
        "win-by-every-card piles-must-go piles-tip": goal.clears_table and traits.clears_piles,
        "win-by-reserve": goal.clears_table and not rules.has_stock,
        "draws-count": goal.moves_left is not None and rules.has_stock,
        "scoring": is_scored or isinstance(goal, Points),
        "first-pass second-pass": is_scored and rules.has_stock,
        "magic magic-key": opening.can_use_magic,
        "magic-bonus": is_scored and opening.can_use_magic,
        "hints": not opening.can_use_magic,
        "never-with-cover": not traits.covered_pairs,
        "once-uncovered covered-pairs covered-tip": traits.covered_pairs,
        "stock par tally-of-stock stock-tip draw-key": rules.has_stock,
        "reserve stars tally": not rules.has_stock,
        "stock-face-up": traits.stock_top_is_free,
        "stock-face-down": not (traits.stock_top_is_free or in_threes),
        "draws-three threes": in_threes,
        "waste-fanned": traits.waste_fan > 1,
        **{f"passes-{limit}": limit == rules.passes_text for limit in PASS_LIMITS},
    }
    return {part: applies for parts, applies in groups.items() for part in parts.split()}


def _sum_view(cards: str) -> View:
    ranks = (str(Card.parse(card).rank) for card in cards.split())
    return {"cards": _faces(cards), "sum": text(" + ".join(ranks))}


def _faces(cards: str) -> Properties:
    return items({"face": card_properties(Card.parse(card))} for card in cards.split())
