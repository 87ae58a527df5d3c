"""Players who choose at random, and their exact chances over every choice."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from puffin_bluff.describe.losses import is_in_plain_view
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from tools.puzzles.judge import Judge, table_of
from tools.puzzles.lessons import Lesson, Slip

Player = Callable[[Judge, Position], list[Move]]  # the moves that it might make, all as likely


class Chances(NamedTuple):
    """Fractions, since a proof must tell a fair coin from a little more than a half."""

    win: Fraction = Fraction(0)
    taught: Fraction = Fraction(0)  # of losing the win by the slip that the lesson is about


def careless(_: Judge, position: Position) -> list[Move]:
    """The casual player of `tools.catalogue.grading`."""
    return most_tempting(position, position.removals())


def careful(judge: Judge, position: Position) -> list[Move]:
    """The same, but it shuns a move whose loss the pyramid would show."""
    unsuspected = [
        move
        for move in position.removals()
        if judge.keeps_win(position, move) or not is_in_plain_view(position.play(move))
    ]
    return most_tempting(position, unsuspected)


def by_rote(judge: Judge, position: Position) -> list[Move]:
    """The careless player with one rule of thumb: take the pyramid's lowest cards first."""
    pyramid = position.pyramid
    depths = {
        move: sum(
            PYRAMID.slots[pyramid.index(card)].row + 1 for card in move.cards if card in pyramid
        )
        for move in careless(judge, position)
    }
    return [move for move, depth in depths.items() if depth == max(depths.values())]


def most_tempting(position: Position, removals: list[Move]) -> list[Move]:
    from_pyramid = [move for move in removals if not set(move.cards).isdisjoint(position.pyramid)]
    turn = position.stock_move()
    return from_pyramid or removals or ([turn] if turn else [])


def chances(judge: Judge, player: Player, lesson: Lesson | None = None) -> Chances:
    """From a winnable opening. A game is followed only until it is won, or until its slip."""
    known: dict[Position, Chances] = {}

    def from_position(position: Position) -> Chances:
        if position.is_won:
            return Chances(win=Fraction(1))
        if (table := table_of(position)) not in known:
            known[table] = _mean([after(position, move) for move in player(judge, position)])
        return known[table]

    def after(position: Position, move: Move) -> Chances:
        if judge.can_win(following := position.after(move)):
            return from_position(following)
        is_taught = lesson is not None and lesson(Slip(judge, position, move))
        return Chances(taught=Fraction(is_taught))

    return from_position(judge.opening)


def _mean(outcomes: list[Chances]) -> Chances:
    return Chances(*(Fraction(sum(each), len(outcomes)) for each in zip(*outcomes, strict=True)))
