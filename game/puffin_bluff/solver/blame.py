"""The fewest cards that lose a game, however many passes it has.

Some cards are *stuck* if they could not all leave even with every other card lifted off the table,
to be a partner at any time. Adding a card to a stuck set leaves it stuck, so the smallest is found
by dropping cards.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import cache
from itertools import combinations, islice

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.goals import Marked
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.bounds import Pairings, nests
from puffin_bluff.solver.general import UndecidedError, needed
from puffin_bluff.solver.matching import Matching
from puffin_bluff.solver.removals import Removals, before, leading_to
from puffin_bluff.solver.search import answer_of, within
from puffin_bluff.solver.shapes import Shapes, shape_of, totals
from puffin_bluff.solver.talon import TALLY_OF, Tally, shortfall, talon_cards
from puffin_bluff.solver.traits import has_shapes

MOST_TALON = 9  # cards. The time that `stuck_families` takes doubles with each.
MOST_TO_PARE = 80  # steps, to show that a knot holds without one card


def family(card: Card) -> int:
    """A pair of ranks that make 13, known by the lower."""
    return min(card.rank, card.partner_rank)


def must_leave(position: Position) -> set[Card]:
    """All that the goal asks for, all that lies on it, and any rank whose every card it needs."""
    cards, on_table = set(needed(position)), position.on_table
    held = Counter(card.rank for card in on_table)
    while not position.goal.clears_table:
        wanted = Counter(card.partner_rank for card in cards)
        if not (more := [c for c in on_table if c not in cards and wanted[c.rank] >= held[c.rank]]):
            break
        cards.update(needed(position._replace(goal=Marked(tuple(more)))))
    return cards


class Blame:
    """Among the cards that the goal can't do without."""

    def __init__(self, position: Position) -> None:
        laid_out = tuple(card for card in position.pyramid if card and not card.is_king)
        self._pyramid = tuple(filter(must_leave(position).__contains__, laid_out))
        self._talon = tuple(talon_cards(position))
        self._on_table = sum(TALLY_OF[card.rank] for card in laid_out + self._talon)
        self._clears_piles = position.rules.traits.clears_piles and position.goal.clears_table
        self._position = position
        self._removals = Removals(position) if has_shapes(position.rules) else None

    def smallest_sets(self) -> list[Cards]:
        """The stuck sets of the fewest families and, of those, the fewest cards; or none."""
        places = [(self._pyramid, cache(self._stuck_in_pyramid))]
        if self._clears_piles:
            places.append((self._talon, cache(self._stuck_in_talon)))
        suspects = [(c, self._short_families(c), stuck) for c, stuck in places if stuck(c)]
        for count in range(1, 7):
            groups = [
                (_among(cards, chosen), stuck)
                for cards, families, stuck in suspects
                for chosen in combinations(families, count)
            ]
            if self._removals or count == 1:
                found = [subset for group in groups for subset in _stuck_subsets(*group)]
            else:  # With all 52 cards laid out, a knot has too many subsets to try each.
                knots = (cards for cards, stuck in groups if stuck(cards))
                found = [self._pared_down(cards) for cards in islice(knots, 1)]
            if found:
                fewest = min(map(len, found))
                return [cards for cards in found if len(cards) == fewest]
        return []

    def is_stuck(self) -> bool:
        """Whether there is any such set in the layout."""
        return self._stuck_in_pyramid(self._pyramid)

    def has_stuck_family(self) -> bool:
        """Whether one is stuck alone in the layout. It is far quicker than the smallest sets."""
        return any(self._stuck_in_pyramid(_among(self._pyramid, [low])) for low in range(1, 7))

    def _short_families(self, cards: Cards) -> list[int]:
        """Those that have too few partners elsewhere. No other can be stuck."""
        return [low for low in range(1, 7) if self._missing(_among(cards, [low]))]

    def _missing(self, cards: Cards) -> Tally:
        """The partners that `cards` must find among themselves."""
        wanted = sum(TALLY_OF[card.partner_rank] for card in cards)
        return shortfall(wanted, self._on_table - sum(TALLY_OF[card.rank] for card in cards))

    def _stuck_in_pyramid(self, cards: Cards) -> bool:
        if not self._removals:
            return answer_of(Matching(self._position, cards).search()) is None
        among = set(cards).issuperset
        pairs = (pair for pair in self._removals.pairs if among(pair.cards))
        making_up = Pairings(pairs, self._removals.singles).making_up
        return not shape_of(self._position.pyramid) & making_up(self._missing(cards))

    def _pared_down(self, cards: Cards) -> Cards:
        """Without each card that a short search shows to be no part of the knot."""
        for card in tuple(cards):
            fewer = tuple(other for other in cards if other != card)
            with suppress(UndecidedError):
                steps = within(MOST_TO_PARE, Matching(self._position, fewer).search())
                cards = fewer if answer_of(steps) is None else cards
        return cards

    def _stuck_in_talon(self, cards: Cards) -> bool:
        return not nests(bytes(card.rank for card in cards), self._missing(cards))


def _among(cards: Iterable[Card], families: Collection[int]) -> Cards:
    return tuple(card for card in cards if family(card) in families)


def _stuck_subsets(cards: Cards, stuck: Callable[[Cards], bool]) -> list[Cards]:
    """The smallest of the subsets of `cards` that are stuck."""
    smallest: list[Cards] = []
    candidates = [cards]
    while still_stuck := list(filter(stuck, candidates)):
        smallest = still_stuck
        fewer = Counter(less for some in smallest for less in combinations(some, len(some) - 1))
        # A set can be stuck only if it is so with each of the dropped cards put back.
        candidates = [less for less, ways in fewer.items() if ways == len(cards) - len(less)]
    return smallest


def stuck_families(position: Position) -> Cards | None:
    """The pyramid's cards of the fewest families that keep marked cards there for ever.

    It is None where this cannot be worked out.
    """
    pyramid, marked, talon = position.pyramid, position.goal.to_go(position), talon_cards(position)
    is_known = isinstance(position.goal, Marked) and has_shapes(position.rules)
    if not is_known or len(talon) > MOST_TALON or not set(marked).issubset(pyramid):
        return None
    removals = Removals(position)
    left = totals([card in marked for card in pyramid])
    done = sum(1 << number for number, count in enumerate(left) if not count)

    @cache
    def winners(families: tuple[int, ...], ranks: bytes) -> Shapes:
        """In an easier game: any of these ranks can be had, and only these families need one."""
        shapes = done
        for rank in set(ranks):
            rest = ranks.replace(bytes([rank]), b"", 1)
            shapes |= before(winners(families, rest), removals.taking[rank])
        alone = [single for single in removals.singles if family(single.cards[0]) not in families]
        return leading_to(shapes, alone + removals.pairs)

    def are_stuck(families: tuple[int, ...]) -> bool:
        ranks = bytes(sorted(card.rank for card in _among(talon, families)))
        return not winners(families, ranks) & shape_of(pyramid)

    cards = [card for card in pyramid if card and not card.is_king]
    families = tuple(sorted(set(map(family, cards))))
    if not are_stuck(families):
        return ()
    choices = (some for n in range(len(families)) for some in combinations(families, n + 1))
    return next(_among(cards, chosen) for chosen in choices if are_stuck(chosen))
