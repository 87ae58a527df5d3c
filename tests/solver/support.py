"""A second opinion that knows only the public rules, and positions to try it on."""

import csv
from itertools import accumulate, product
from pathlib import Path

from puffin_bluff.engine.cards import ORDERED_DECK, Card
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.moves import DRAW
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import ALL_RULES, Rules

FIXTURES = Path(__file__).parents[1] / "fixtures"
# Whole deals of Draw Three are hardly ever won in one pass.
OFTEN_WON = [rules for rules in ALL_RULES if rules != Rules("three", 1)]


def known_figures(name, rules):
    """By deal, this setting's column of a table of answers that were found without the solver."""
    lines = (FIXTURES / f"{name}.tsv").read_text("utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t")
    return {int(row["deal"]): int(row[str(rules)]) for row in rows if str(rules) in row}


def known_pars(rules):
    """0 for a deal that can't be won."""
    return known_figures("numbered-pars", rules) | known_figures("more-rule-sets", rules)


def brute_force(position):
    """Whether any sequence of legal moves wins. It tries them all."""
    seen, pending = set(), [position]
    while pending:
        position = pending.pop()
        if position.is_won:
            return True
        state = (position.pyramid, position.stock, position.waste, position.recycles_left)
        if state not in seen:
            seen.add(state)
            pending += map(position.play, reversed(position.legal_moves()))
    return False


def fewest_moves(position):
    """The length of the shortest win, or None. It tries every legal move, breadth first."""
    seen, level, moves = set(), [position], 0
    while level and not any(position.is_won for position in level):
        earlier, level, moves = level, [], moves + 1
        for position in earlier:
            for then in map(position.play, position.legal_moves()):
                state = (then.pyramid, then.stock, then.waste, then.recycles_left)
                if state not in seen:
                    seen.add(state)
                    level.append(then)
    return moves if level else None


def wander(rng, position):
    """The positions of a random game, which may include magic."""
    positions = [position]
    while (moves := position.legal_moves()) and len(positions) < 150:
        magic = position.magic_moves() if rng.random() < 0.05 else []
        position = position.play(rng.choice(magic or moves))
        positions.append(position)
    return positions


def assert_wins(position, line):
    """The line is legal, wins without magic, and never turns the stock right round for nothing."""
    since_removal = set()
    for move in line:
        assert move.kind != "magic"
        assert position.stock not in since_removal, "an idle pass"
        since_removal = set() if move.kind == "remove" else since_removal | {position.stock}
        position = position.play(move)
    assert position.is_won


def finish(thinking):
    try:
        while True:
            next(thinking)
    except StopIteration as finished:
        return finished.value


def table(pyramid, stock="", waste="", rules="puffin-3", pass_number=1):
    """A position from text: the pyramid from its apex, with `..` for a gap; piles top first."""
    slots = [None if word == ".." else Card.parse(word) for word in pyramid.split()]
    slots += [None] * (PYRAMID.size - len(slots))
    stock, waste = (tuple(map(Card.parse, pile.split())) for pile in (stock, waste))
    tray = tuple(card for card in ORDERED_DECK if card not in (*slots, *stock, *waste))
    return Position(Rules.parse(rules), tuple(slots), stock, waste[::-1], tray, pass_number)


def strayed_positions(rng, opening, line, *, magic):
    """Positions a few random moves off a winning line, late enough for brute force."""
    for position in accumulate(line, Position.play, initial=opening):
        if 5 <= sum(map(bool, position.pyramid)) <= 14 and rng.random() < 0.4:
            strayed = position
            for _ in range(rng.randint(0, 6)):
                if moves := strayed.legal_moves():
                    strayed = strayed.play(rng.choice(moves))
            if magic and strayed.can_use_magic:
                strayed = strayed.play(rng.choice(strayed.magic_moves()))
                strayed = strayed.play(DRAW) if strayed.stock_move() == DRAW else strayed
            yield strayed


def tangled_position(rng, rules):
    """An ending made of few ranks, so that pairs within the piles, and Kings, are everywhere."""
    lows = rng.sample(range(1, 7), rng.randint(2, 4))
    cards = [Card(13, suit) for suit in "cdhs"[: rng.randint(0, 3)]]
    for low in lows:
        cards += [Card(*card) for card in product((low, 13 - low), "cdhs"[: rng.randint(2, 3)])]
    rng.shuffle(cards)
    size = rng.randint(len(cards) // 3, len(cards) // 2)
    pyramid = (*cards[:size], *[None] * (PYRAMID.size - size))
    if not rules.has_stock:  # The rest fill the first few columns.
        reserve = {slot % 3 * 8 + slot // 3: card for slot, card in enumerate(cards[size:])}
        return Position(rules, (*pyramid, *map(reserve.get, range(24))), ())
    position = Position(rules, pyramid, tuple(cards[size:]))
    for _ in range(rng.randint(0, len(position.stock) // rules.traits.cards_per_draw)):
        position = position.play(DRAW)
    return position._replace(pass_number=rng.randint(1, rules.passes or 9))
