"""How often a casual player wins a deal, and the grade that follows from that.

The casual player takes a random removal that includes a pyramid card, else any removal, else
turns the stock. It never uses magic.
"""

from collections.abc import Sequence
from functools import cache
from math import fsum
from random import Random

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver.traits import unknown_traits

# The least and the greatest chance of a casual win, for each grade.
BANDS = {"easy": (0.70, 1.0), "medium": (0.25, 0.60), "hard": (0.0, 0.15)}

# A state is a plain tuple, for speed:
#   the pyramid's remaining slots, a bit for each;
#   the talon, which is the ranks of the waste, bottom first, and then those of the stock;
#   how many of the talon's cards are in the waste;
#   the recycles left, or None if there is no limit.
_State = tuple[int, bytes, int, int | None]
# For one shape of the pyramid: the shapes that its own Kings and pairs leave, and for each rank
# of the talon, the shapes left by pairing with that rank.
_Openings = tuple[list[int], dict[int, list[int]]]

_COVER_BITS = tuple(sum(1 << cover for cover in covers) for covers in PYRAMID.covering)


class CasualPlayer:
    """The casual player, seated at one deal."""

    def __init__(self, deck: Sequence[Card], rules: Rules) -> None:
        if unknown := unknown_traits(rules):
            raise NotImplementedError(f"The casual player does not know {unknown} of {rules}.")
        ranks = bytes([card.rank for card in deck])
        recycles = None if rules.passes is None else rules.passes - 1
        self._ranks = ranks
        self._start: _State = ((1 << PYRAMID.size) - 1, ranks[PYRAMID.size :], 0, recycles)
        self._stock_top_is_free = rules.traits.stock_top_is_free
        self._covered_pairs = rules.traits.covered_pairs
        self._clears_piles = rules.traits.clears_piles
        self._openings: dict[int, _Openings] = {}

    def wins(self, rng: Random) -> bool:
        """Play the deal once."""
        state = self._start
        while not self._is_won(state):
            if not (choices := self._choices(state)):
                return False
            state = choices[int(rng.random() * len(choices))]
        return True

    def win_chance(self) -> float:
        """The exact chance of a win, over every choice. Above zero, it proves the deal winnable."""
        known: dict[_State, float] = {}

        def chance(state: _State) -> float:
            if self._is_won(state):
                return 1.0
            if (result := known.get(state)) is None:
                choices = self._choices(state)
                result = known[state] = fsum(map(chance, choices)) / (len(choices) or 1)
            return result

        return chance(self._start)

    def _is_won(self, state: _State) -> bool:
        return not (state[0] or (self._clears_piles and state[1]))

    def _choices(self, state: _State) -> list[_State]:
        """Turn the stock until there is a removal; return the state after each that it may take."""
        shape, talon, drawn, recycles = state
        within, with_rank = self._openings.get(shape) or self._open(shape)
        size = len(talon)
        recycled = False
        while True:
            waste_top = talon[drawn - 1] if drawn else 0
            stock_top = talon[drawn] if self._stock_top_is_free and drawn < size else 0
            if within or waste_top in with_rank or stock_top in with_rank:
                choices = [(left, talon, drawn, recycles) for left in within]
                for rank, index in ((waste_top, drawn - 1), (stock_top, drawn)):
                    for left in with_rank.get(rank, ()):
                        choices.append((left, talon[:index] + talon[index + 1 :], index, recycles))
                return choices
            if KING in (waste_top, stock_top, waste_top + stock_top):
                return [
                    (shape, talon[:start] + talon[stop:], start, recycles)
                    for start, stop in _talon_removals(waste_top, stock_top, drawn)
                ]
            if drawn < size:
                drawn += 1
            elif recycled or recycles == 0:  # A whole idle pass would only repeat itself.
                return []
            else:
                drawn, recycled = 0, True
                recycles = recycles and recycles - 1

    def _open(self, shape: int) -> _Openings:
        within: list[int] = []
        with_rank: dict[int, list[int]] = {}
        for slot in _free_slots(shape):
            bit, rank = 1 << slot, self._ranks[slot]
            if rank == KING:
                within.append(shape ^ bit)
                continue
            if rank in with_rank:
                within += [left ^ bit for left in with_rank[rank]]
            with_rank.setdefault(KING - rank, []).append(shape ^ bit)
        if self._covered_pairs:
            within += [
                shape ^ 1 << lower ^ 1 << upper
                for lower, upper in _covered_couples(shape)
                if self._ranks[lower] + self._ranks[upper] == KING
            ]
        self._openings[shape] = within, with_rank
        return within, with_rank


def grade_of(chance: float, margin: float = 0.0) -> str | None:
    """The grade whose band holds `chance`, with `margin` to spare at each inner edge."""
    for grade, (least, most) in BANDS.items():
        if (least == 0 or least + margin <= chance) and (most == 1 or chance <= most - margin):
            return grade
    return None


def _talon_removals(waste_top: int, stock_top: int, drawn: int) -> list[tuple[int, int]]:
    """The slices of the talon that can leave without a pyramid card, given that one can."""
    kings = [(drawn - 1, drawn)] if waste_top == KING else []
    if stock_top == KING:
        kings.append((drawn, drawn + 1))
    return kings or [(drawn - 1, drawn + 1)]


@cache
def _free_slots(shape: int) -> list[int]:
    return [
        slot for slot, covers in enumerate(_COVER_BITS) if shape >> slot & 1 and not shape & covers
    ]


@cache
def _covered_couples(shape: int) -> list[tuple[int, int]]:
    """Each slot that lies under just one card, a free one, with the slot of that card."""
    return [
        (slot, free)
        for free in _free_slots(shape)
        for slot, covers in enumerate(_COVER_BITS)
        if shape & covers == 1 << free
    ]
