"""Errands for marked cards. The other searches take it that the whole pyramid must go.

An errand is small, so this search just plays every move, and remembers each table that it meets.
"""

from collections.abc import Collection, Generator
from functools import cache
from itertools import combinations

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.blame import Cards, family
from puffin_bluff.solver.removals import Removals, before, leading_to
from puffin_bluff.solver.shapes import Shapes, shape_of, totals
from puffin_bluff.solver.talon import talon_cards

Line = tuple[Move, ...]


class ErrandSearch:
    def __init__(self) -> None:
        self._lines: dict[object, Line | None] = {}

    def __len__(self) -> int:
        return len(self._lines)

    def shortest(self, position: Position) -> Generator[None, None, Line | None]:
        """It needs a limit on the passes, so that no table can come round again."""
        table = position.pyramid, position.stock, position.waste, position.pass_number
        if table not in self._lines:
            best: Line | None = () if position.is_won else None
            for move in position.legal_moves():
                rest = yield from self.shortest(position.play(move))
                if rest is not None and (best is None or len(rest) + 1 < len(best)):
                    best = (move, *rest)
            self._lines[table] = best
            yield
        return self._lines[table]


def needed(position: Position) -> Cards:
    """The cards that must leave for the errand: the marked ones, and all that lie on them."""
    cards = {card for card in position.marked if card in position.pyramid}
    for card in position.pyramid:
        if card in cards:
            cards.update(position.covering(card))
    return tuple(card for card in position.pyramid if card in cards)


def lying_on(position: Position, card: Card) -> set[Card]:
    covers = position.covering(card)
    return set(covers).union(*(lying_on(position, cover) for cover in covers))


def stuck_families(position: Position) -> Cards:
    """The pyramid's cards of the fewest families that fail the errand with any number of passes."""
    removals = Removals(position.pyramid, covered_pairs=position.rules.traits.covered_pairs)
    left = totals([card in position.marked for card in position.pyramid])
    done = sum(1 << number for number, count in enumerate(left) if not count)
    cards = [card for card in position.pyramid if card and not card.is_king]
    families = sorted(set(map(family, cards)))
    if not _can_finish(position, removals, done, families):
        for count in range(1, len(families) + 1):
            for chosen in combinations(families, count):
                if not _can_finish(position, removals, done, chosen):
                    return tuple(card for card in cards if family(card) in chosen)
    return ()


def _can_finish(
    position: Position, removals: Removals, done: Shapes, families: Collection[int]
) -> bool:
    """In an easier game: any talon card can be had, and only these families need partners."""
    alone = [single for single in removals.singles if family(single.cards[0]) not in families]

    @cache
    def winners(ranks: bytes) -> Shapes:
        shapes = done
        for rank in set(ranks):
            rest = ranks.replace(bytes([rank]), b"", 1)
            shapes |= before(winners(rest), removals.taking[rank])
        return leading_to(shapes, alone + removals.pairs)

    talon = sorted(card.rank for card in talon_cards(position) if family(card) in families)
    return bool(winners(bytes(talon)) & shape_of(position.pyramid))
