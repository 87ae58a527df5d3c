"""Why a set of pyramid cards is stuck, in steps that a person can follow."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from puffin_bluff.engine.cards import Card, Cards
from puffin_bluff.engine.errors import Reason, because
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.blame import family
from puffin_bluff.solver.causes import Step
from puffin_bluff.solver.general import lying_on


class Knot:
    """A stuck set, with every other card to hand. It is played until its cards wait in a circle."""

    def __init__(self, position: Position, cards: Cards) -> None:
        self._position = position
        self._left = tuple(sorted(cards, key=position.pyramid.index, reverse=True))
        on_table = filter(None, (*position.pyramid, *position.waste, *position.stock))
        self._spare = Counter(card.rank for card in on_table if card not in cards)
        self._is_of_one_family = len(set(map(family, cards))) == 1

    def steps(self) -> Iterator[Step]:
        whole = self._left
        yield self._step(because("JUST_THESE", count=len(whole)), blamed=whole)
        while leaving := next(filter(self._is_sound, self._removals(self._left)), None):
            self._left, self._spare = self._after(leaving, self._left, self._spare)
        if gone := tuple(card for card in whole if card not in self._left):
            yield self._step(because("SAY_THESE_GO", count=len(gone)), gone)
        yield from self._circle()
        if gone:
            yield self._step(because("NO_OTHER_ORDER"), blamed=whole)

    def _circle(self) -> Iterator[Step]:
        """Each card in front waits for a partner, and each of those has a card in front of it."""
        fronts = [card for card in self._left if not self._covers(card, self._left)]
        card, met, count = fronts[0], [], 0
        while card not in met:
            met.append(card)
            if not (partners := self._partners(card)):  # It was laid out with cards missing.
                yield self._step(because("TOO_FEW", cards=[card]), (card,))
                return
            code = "COVERS_AND_WAITS" if count else "MUST_WAIT"
            said = because(code, card=card, partner=partners[0], count=count)
            yield self._step(said, (card,), partners)
            if not count and any(card in cards for cards in self._removals(self._left)):
                yield self._step(because("OR_IT_STRANDS"), (card,), partners)
            in_the_way = {c for partner in partners for c in self._covers(partner, self._left)}
            covers = (front for front in fronts if front in in_the_way)
            card, count = min(covers, key=lambda c: (c == met[-1], c in met)), len(partners)
        code = "IT_COVERS_THEM" if card == met[-1] else "FULL_CIRCLE"
        yield self._step(because(code, card=card, count=count), (card,), partners)

    def _step(self, reason: Reason, subject: Cards = (), blamed: Cards = ()) -> Step:
        return Step(reason, self._position, subject, blamed, lit=self._left)

    def _partners(self, card: Card) -> Cards:
        """Those of the knot that it could have, as far as its own family goes."""
        others = (other for other in self._left if other.rank == card.partner_rank)
        kin = self._kin(card)
        return tuple(
            other
            for other in others
            if self._is_of_one_family or self._can_clear(kin, self._spare, {card, other})
        )

    def _is_sound(self, leaving: Cards) -> bool:
        """Whether its family could still be cleared. If that is stuck alone, any move will do."""
        after = self._after(leaving, self._kin(leaving[0]), self._spare)
        return self._is_of_one_family or self._can_clear(*after, set())

    def _can_clear(self, cards: Cards, spare: Counter[int], pair: set[Card]) -> bool:
        """The two cards of `pair` must leave together."""
        return not cards or any(
            self._can_clear(*self._after(leaving, cards, spare), pair)
            for leaving in self._removals(cards, spare)
            if pair.isdisjoint(leaving) or pair == set(leaving)
        )

    def _kin(self, card: Card) -> Cards:
        return tuple(other for other in self._left if family(other) == family(card))

    def _removals(self, cards: Cards, spare: Counter[int] | None = None) -> Iterator[Cards]:
        """Two of `cards`, or one with a spare partner, as if there were no other card."""
        position, spare = self._position, self._spare if spare is None else spare
        covered_pairs = position.rules.traits.covered_pairs
        for lower, upper in combinations(cards, 2):
            if lower.partner_rank == upper.rank and not self._covers(lower, cards):
                may_cover = covered_pairs and lower in position.covering(upper)
                if self._covers(upper, cards) == [lower] * may_cover:
                    yield lower, upper
        yield from ((c,) for c in cards if spare[c.partner_rank] and not self._covers(c, cards))

    def _covers(self, card: Card, among: Cards) -> list[Card]:
        """Those that must go before it can."""
        slot_of = self._position.pyramid.index
        slots = lying_on(self._position.rules.layout)[slot_of(card)]
        return [other for other in among if slot_of(other) in slots]

    @staticmethod
    def _after(leaving: Cards, cards: Cards, spare: Counter[int]) -> tuple[Cards, Counter[int]]:
        taken = Counter([leaving[0].partner_rank] * (len(leaving) == 1))
        return tuple(card for card in cards if card not in leaving), spare - taken
