"""When a game is over in all but name, as far as its player can tell."""

from collections import Counter

from puffin_bluff.engine.cards import KING
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.sight import Sight


def is_dead_end(sight: Sight) -> bool:
    """Whether no pyramid card can ever leave without magic, in any order of the unseen cards.

    Where the goal no longer needs the pyramid, it is whether no card at all can.
    """
    position = sight.position
    if any(card in position.pyramid for move in position.removals() for card in move.cards):
        return False
    needs_pyramid = any(card in position.pyramid for card in position.goal.to_go(position))
    if needs_pyramid and not _can_reach_a_partner(sight):
        return True
    return (sight.order_count == 1 or not position.legal_moves()) and position.is_dead_end


def _can_reach_a_partner(sight: Sight) -> bool:
    position = sight.position
    wanted = {card.partner_rank for card in position.free_pyramid_cards()}
    if position.rules.traits.cards_per_draw > 1:
        return _can_come_up(sight, wanted)
    if any(card.rank in wanted for card in position.stock):
        return True
    waste = [card.rank for card in position.waste if not card.is_king]  # A King is in nobody's way.
    if position.recycles_left != 0 or not wanted.isdisjoint(waste[-1:]):
        return not wanted.isdisjoint(waste)
    return position.rules.traits.stock_top_is_free and _can_dig(sight, waste, wanted)


def _can_dig(sight: Sight, waste: list[int], wanted: set[int]) -> bool:
    """In the last pass, the waste is uncovered only by pairing its top with the stock's.

    It never hurts to make such a pair, and the unseen cards may come in just the order needed.
    """
    for card in sight.seen_stock:
        if waste[-1:] == [card.partner_rank]:
            waste.pop()
        elif not card.is_king:
            waste.append(card.rank)
        if not wanted.isdisjoint(waste[-1:]):
            return True
    unseen = Counter(card.rank for card in sight.unseen_cards)
    while waste and waste[-1] not in wanted and unseen[KING - waste[-1]]:
        unseen[KING - waste.pop()] -= 1
    return not wanted.isdisjoint(waste[-1:])


def _can_come_up(sight: Sight, wanted: set[int]) -> bool:
    """Where a draw turns several cards, only taking a King changes which of them lie on top.

    An unseen partner may be the stock's last card. Unseen Kings help most if they come first.
    """
    if any(card.rank in wanted for card in sight.unseen_cards):
        return True
    kings_first = sight.seen_stock + tuple(sorted(sight.unseen_cards, reverse=True))
    waiting, met = [sight.position._replace(stock=kings_first)], set()
    while waiting:
        position = waiting.pop()
        if (piles := (position.stock, position.waste, position.recycles_left)) not in met:
            met.add(piles)
            top = position.waste[-1:]
            if any(card.rank in wanted for card in top):
                return True
            moves = [Move.remove(card) for card in top if card.is_king] + [position.stock_move()]
            waiting += map(position.after, filter(None, moves))
    return False
