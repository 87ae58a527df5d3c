"""Two simulated players, by whose wins a deal is graded. Neither uses magic.

The casual player takes a random removal that includes a card of the layout, else any removal, else
turns the stock. The counting player does the same, but never makes a pair that strands a card of
those two ranks. It sees no knot of several, and plans nothing.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum
from random import Random

from puffin_bluff.engine.cards import KING, Card
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.rules import Rules
from puffin_bluff.solver.matching import slots_on
from puffin_bluff.solver.traits import unknown_traits

# A state is a plain tuple, for speed:
#   the layout's remaining slots, a bit for each;
#   the talon, which is the ranks of the waste, bottom first, and then those of the stock;
#   how many of the talon's cards are in the waste;
#   the recycles left, or None if there is no limit.
_State = tuple[int, bytes, int, int | None]
# For one shape of the pyramid: the shapes that its own Kings and pairs leave, and for each rank
# of the talon, the shapes left by pairing with that rank.
_Openings = tuple[list[int], dict[int, list[int]]]


class CasualPlayer:
    """The casual player, seated at one deal."""

    def __init__(self, deck: Sequence[Card], rules: Rules) -> None:
        if unknown := unknown_traits(rules):
            raise NotImplementedError(f"The casual player does not know {unknown} of {rules}.")
        ranks = bytes([card.rank for card in deck])
        recycles = None if rules.passes is None else rules.passes - 1
        self._ranks = ranks
        self._layout = layout = rules.layout
        self._start: _State = ((1 << layout.size) - 1, ranks[layout.size :], 0, recycles)
        self._step = rules.traits.cards_per_draw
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
        within, with_rank = self._on_offer(shape, talon)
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
                drawn = min(drawn + self._step, size)
            elif recycled or recycles == 0:  # A whole idle pass would only repeat itself.
                return []
            else:
                drawn, recycled = 0, True
                recycles = recycles and recycles - 1

    def _on_offer(self, shape: int, talon: bytes) -> _Openings:  # noqa: ARG002
        return self._openings.get(shape) or self._open(shape)

    def _open(self, shape: int) -> _Openings:
        within: list[int] = []
        with_rank: dict[int, list[int]] = {}
        for slot in _free_slots(self._layout, shape):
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
                for lower, upper in _covered_couples(self._layout, shape)
                if self._ranks[lower] + self._ranks[upper] == KING
            ]
        self._openings[shape] = within, with_rank
        return within, with_rank


class CountingPlayer(CasualPlayer):
    """It knows no covered pair, and so is for rules that have none."""

    def __init__(self, deck: Sequence[Card], rules: Rules) -> None:
        super().__init__(deck, rules)
        self._on, slots = slots_on(rules.layout), range(rules.layout.size)
        self._slots_of = [[s for s in slots if self._ranks[s] == rank] for rank in range(KING + 1)]
        self._kin = [
            sum(1 << slot for slot in slots if self._ranks[slot] in (rank, KING - rank))
            for rank in range(KING + 1)
        ]
        self._can_clear = cache(self._find_can_clear)

    def _on_offer(self, shape: int, talon: bytes) -> _Openings:
        def is_sound(left: int, taken: int) -> bool:
            rank = self._ranks[(shape ^ left).bit_length() - 1]
            spares = talon.count(rank), talon.count(KING - rank) - taken
            return rank == KING or self._can_clear(left & self._kin[rank], rank, *spares)

        within, with_rank = super()._on_offer(shape, talon)
        takes = {
            r: [left for left in with_rank[r] if is_sound(left, 1)] for r in with_rank if r in talon
        }
        return [left for left in within if is_sound(left, 0)], {r: s for r, s in takes.items() if s}

    def _find_can_clear(self, cards: int, rank: int, spare: int, spare_partners: int) -> bool:
        """Whether these cards of a rank and its partner could all go, were no other in the way."""
        ours, theirs = (
            [1 << s for s in self._slots_of[r] if cards >> s & 1 and not cards & self._on[s]]
            for r in (rank, KING - rank)
        )
        steps = [(one | other, spare, spare_partners) for one in ours for other in theirs]
        steps += [(one, spare, spare_partners - 1) for one in ours if spare_partners]
        steps += [(other, spare - 1, spare_partners) for other in theirs if spare]
        return not cards or any(self._can_clear(cards ^ gone, rank, *left) for gone, *left in steps)


def _talon_removals(waste_top: int, stock_top: int, drawn: int) -> list[tuple[int, int]]:
    """The slices of the talon that can leave without a pyramid card, given that one can."""
    kings = [(drawn - 1, drawn)] if waste_top == KING else []
    if stock_top == KING:
        kings.append((drawn, drawn + 1))
    return kings or [(drawn - 1, drawn + 1)]


@cache
def _cover_bits(layout: Layout) -> list[int]:
    return [sum(1 << cover for cover in covers) for covers in layout.covering]


@lru_cache(maxsize=4096)
def _free_slots(layout: Layout, shape: int) -> list[int]:
    slots = enumerate(_cover_bits(layout))
    return [slot for slot, covers in slots if shape >> slot & 1 and not shape & covers]


@lru_cache(maxsize=4096)
def _covered_couples(layout: Layout, shape: int) -> list[tuple[int, int]]:
    """Each slot that lies under just one card, a free one, with the slot of that card."""
    return [
        (slot, free)
        for free in _free_slots(layout, shape)
        for slot, covers in enumerate(_cover_bits(layout))
        if shape & covers == 1 << free
    ]
