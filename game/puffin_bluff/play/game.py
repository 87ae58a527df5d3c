"""A game is its deal and its moves. It keeps each position, so undo only drops the latest."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, Literal

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.sight import never_turned
from puffin_bluff.play.stars import BestResult

if TYPE_CHECKING:
    from puffin_bluff.solver.fair import FairGame

Aid = Literal["hint", "go-back", "magic", "warning", "review", "solution"]

MOST_MOVES = 10_000  # Hours of nothing but drawing. It bounds what a save holds.


class Game:
    def __init__(self, game_id: str, deal: Deal, *, practice: bool = False) -> None:
        self.id = game_id
        self.deal = deal
        self.rules, self.cards = deal.rules, deal.setup.cards
        self.practice = practice  # It changes no statistic.
        self.moves: list[Move] = []
        self.positions = [deal.setup.start()]  # always one more than `moves`
        self.undone: list[Move] = []  # the next to redo comes last
        self.shortest_win: tuple[Move, ...] | None = None  # None until known; empty if it has none
        self.puffins_game: FairGame | None = None  # None until it has played
        self.elapsed_ms = 0
        # The rest outlive undo and restart.
        self.started_on: date | None = None  # A game counts from its first move, and once.
        self.aids: set[Aid] = set()  # other than magic, which is a move
        self.restarted_with_aids = False
        self.tries: int | None = 1  # with this one; None if it began before they were counted
        self.slips: set[Move] = set()  # those that counting would have avoided
        # For each stock card that has been seen, from the top: how many of `moves` came first.
        self.seen: list[int] = []
        self.see(self.position)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def in_progress(self) -> bool:
        return self.started_on is not None and not self.position.is_won

    @property
    def help_had(self) -> set[Aid]:
        """All that counts against its stars. Magic that has been taken back does not."""
        has_magic = any(move.kind == "magic" for move in self.moves)
        return self.aids | {"magic"} if has_magic else self.aids

    @property
    def as_best(self) -> BestResult:
        par = None if self.shortest_win is None else len(self.shortest_win)
        puffin = self.puffins_game.moves_to_win if self.puffins_game else None
        won = self.position.is_won
        return BestResult(par, won, len(self.moves) if won and not self.help_had else None, puffin)

    def unseen(self, move_count: int) -> int:
        """How many stock cards the player had never seen, when so many moves were on the board."""
        return len(self.positions[0].stock) - bisect_right(self.seen, move_count)

    def see(self, position: Position) -> None:
        """The player is shown this position of the deal."""
        shown = len(self.positions[0].stock) - never_turned(position)
        self.seen += [len(self.moves)] * (shown - len(self.seen))

    def remember(self, earlier: "Game") -> None:
        """Start with all that was seen in the last try at this deal."""
        self.seen = [0] * len(earlier.seen)

    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMoveError` and change nothing."""
        self.positions.append(self.position.play(move))
        self.moves.append(move)
        self.see(self.position)
        if self.undone[-1:] == [move]:
            self.undone.pop()
        else:
            self.undone.clear()

    def note_aid(self, aid: Aid) -> None:
        if not self.position.is_won:
            self.aids.add(aid)

    def replay(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.play(move)

    def rewind(self, move_count: int) -> None:
        """Take back every move after the first `move_count`, keeping them for redo."""
        self.undone += reversed(self.moves[move_count:])
        del self.moves[move_count:]
        del self.positions[move_count + 1 :]
        self.seen = [min(moves, move_count) for moves in self.seen]

    def restart(self) -> None:
        if self.tries and (self.moves or self.undone):
            self.tries += 1
        self.rewind(0)
        self.undone.clear()
        self.elapsed_ms = 0
        self.restarted_with_aids = bool(self.aids)
