"""Games with known stories, for the tests of the app and of the page."""

from bisect import bisect_left
from itertools import accumulate
from random import Random

from puffin_bluff import Card, Move, Position, solve
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.scoring import emptied_rows
from tools.puzzles.players import most_tempting

LOST_BY_HASTE = 13  # Winnable, but taking every first removal soon reaches a dead end.
NEVER_WINNABLE = 18  # Nor does magic rescue its dead end.
QUICK_WIN = 3
DODGED_THEN_LOST = 1  # Haste passes a losing pair at move 12, and takes one at move 23.
LOST_TO_THE_STOCK = 8  # Haste takes a risk at move 20, and nothing in the pyramid shows why.
LOST_AFTER_A_PASS = 780  # At move 34, with the whole stock seen, and a card comes too late.
LOST_TO_A_KNOT = 997  # At move 4, and the knot has nine cards.
UNLUCKY = "11&passes=2"  # At move 7, by a move that is as good as any.
IDLE_AFTER_A_SLIP = 636  # Haste goes on for 11 moves after the last pyramid card that can leave.
PUFFIN_LOSES = 171  # It can be won, in 55 moves.
PUFFIN_DAWDLES = 2  # It wins in 43 moves, and par is 38.
RELAXED_ONLY = 12  # It can be won only with a pair of which one card covers the other.
SWEPT_LATE = 11  # Under Clean Sweep rules, it can still be won after `to_an_empty_pyramid`.
UNSWEPT = 83  # This one cannot, though it could at the start.
GIZA = "#deal=1&rules=giza"  # It can be won, and haste loses it at move 3.
GIZA_LOST = 7  # to its 5s and 8s
THREES = "#deal=1&rules=three&passes=unlimited"  # Likewise, haste loses it to the draws.
# Under those rules, deal 24 is lost by taking the King that these moves bring up.
TO_A_FATAL_KING = """Kh 6s+7d 5c+8c draw draw draw 3c+Td draw draw Ks 4h+9c 4s+9h draw draw draw
recycle draw draw 3h+Th draw"""
# Deal 8 in its second pass. It can be won in 22 more moves.
HALF_PLAYED_TEXT = """\
4c
5h 3s
Td Kd 3d
Kc Ah 8s 2d
.. Jc 4d 5s 6h
.. .. .. 8h .. 9h
.. .. .. .. .. .. ..
Stock: 2h Jh 9d 5c 5d 2s Qc 8c Jd
Waste: Ts 7s 8d
Pass 2"""
HALF_PLAYED = Position.parse(HALF_PLAYED_TEXT)


def hasty_moves(position):
    """Takes the first removal that it can reach, until the game is won or at a dead end."""
    moves = []
    while not position.is_won and (way := position.way_to_removal()):
        for move in way:
            position = position.play(move)
        moves += way
    return moves


def careless_moves(position, seed):
    """Any tempting removal, or else a draw, until there is no move."""
    rng, moves = Random(seed), []
    while tempting := most_tempting(position, position.removals()):
        moves.append(rng.choice(tempting))
        position = position.play(moves[-1])
    return moves


def hasty_game(position):
    """Its positions."""
    return list(accumulate(hasty_moves(position), Position.play, initial=position))


def casual_moves(position, rng):
    """Takes a random removal from the pyramid, else any other, else turns the stock."""
    moves = []
    while not position.is_won and (way := position.way_to_removal()):
        removals = position.removals()
        in_pyramid = [move for move in removals if set(move.cards) & set(position.pyramid)]
        moves.append(rng.choice(in_pyramid or removals or way[:1]))
        position = position.play(moves[-1])
    return moves


def casual_game(position, rng):
    """Its positions."""
    return list(accumulate(casual_moves(position, rng), Position.play, initial=position))


def first_lost(positions):
    return bisect_left(positions, True, key=lambda position: solve(position) is None)


def after(deal, moves, *rules):
    position = Position.deal(deal, *rules)
    for move in moves:
        position = position.play(move)
    return position


def arranged(bottom_row, stock="", row_above=""):
    """A `#cards=` link to a deal with the given cards, and the others wherever there is room."""
    placed = {}
    for first_slot, cards in ((21, bottom_row), (28, stock), (15, row_above)):
        placed |= dict(enumerate(map(Card.parse, cards.split()), first_slot))
    rest = (card for card in ORDERED_DECK if card not in placed.values())
    return "#cards=" + "".join(str(placed.get(slot) or next(rest)) for slot in range(52))


def with_covered_pairs():
    """Under Relaxed rules. Once the Kings go, the 6s pairs with the 7h and the 4d with the 9h."""
    cards = arranged("Kc 7h 7s 2c 2d 9h Kd", stock="5c", row_above="6s 6h 3d 3h 3s 4d")
    return f"{cards}&rules=relaxed"


def to_an_empty_pyramid(deal):
    """A link under Clean Sweep rules, and the moves that would win under Puffin Bluff rules."""
    return f"#deal={deal}&rules=sweep", hasty_moves(Position.deal(deal))


def before_a_recycle_a_row_and_magic():
    """Moves of QUICK_WIN, and the two after them: a recycle, and magic that empties a row."""
    position, moves = Position.deal(QUICK_WIN), []
    for move in solve(position):
        if emptied_rows(position.play(move)):
            break
        position = position.play(move)
        moves.append(move)
    moves += [Move.parse("draw")] * len(position.stock)
    position = after(QUICK_WIN, moves)
    last_in_row = [card for card in position.pyramid[21:] if card]
    return moves, [Move.parse("recycle"), Move.magic(last_in_row[0])]
