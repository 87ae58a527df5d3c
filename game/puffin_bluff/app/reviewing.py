"""Review's controls, and what the coach says about each move."""

from puffin_bluff.app import words
from puffin_bluff.app.coaching import STILL_THINKING, Advice
from puffin_bluff.app.dealer import Dealer
from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.session import Session
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.moves import Move
from puffin_bluff.play.coach import Slip
from puffin_bluff.play.review import Review

AUTOPLAY_MS = 1000

_STEPS_BY_ARROW = {"up": "first", "left": "previous", "right": "next", "down": "last"}


class Reviewing:
    def __init__(self, session: Session, dealer: Dealer) -> None:
        self._session = session
        self._dealer = dealer

    def open(self) -> None:
        self._session.note_aid("review")
        self._session.set_review(Review(self._session.game))

    def show_solved(self, deal: Deal) -> None:
        """Solve a deal on the table, leaving the player's own game as it is."""
        session = self._session
        review = Review(session.new_game(deal))
        review.wants_solution = True
        session.seen_solved.add(deal.cards)
        session.set_review(review)
        session.save()
        session.device.animate("deal")

    def close(self) -> None:
        self._session.set_review(None)

    def intents(self, review: Review) -> Intents:
        return {
            "review-step": lambda step: self._step(review, step),
            "arrow": lambda direction: self._step(review, _STEPS_BY_ARROW[direction]),
            "autoplay": lambda _: self._toggle_autoplay(review),
            "autoplay-step": lambda _: self._autoplay(review),
            "watch": lambda _: self._watch(review),
            "leave-solution": lambda _: review.leave_solution(),
            "play-on": lambda _: self._play_on(review),
        }

    def update(self, review: Review) -> None:
        was_waiting = review.wants_solution
        review.consult(self._session.coach)
        if was_waiting and review.autoplay:
            self._session.device.later("autoplay-step", AUTOPLAY_MS)

    def advice(self, review: Review) -> Advice:
        if review.shows_solution:
            return Advice("", review.next_move, self._solution_panel(review))
        if review.game is not self._session.game:
            return Advice(panel=self._verdict_panel(review))
        slip = self._session.coach.slip()
        said, move = _commentary(review, slip)
        never_winnable = slip and slip.made_from is None and not review.positions[-1].is_won
        actions = (
            *_step_actions(review),
            Action("Play on from here", "play-on", enabled=not review.position.is_won),
            Action(
                "Watch a solution", "watch", enabled=not (never_winnable or review.has_no_solution)
            ),
        )
        title = f"Review · move {review.index} of {len(review.moves)}"
        return Advice("", move, Panel(title, said, self.close, actions))

    def _verdict_panel(self, review: Review) -> Panel:
        """For a typed deal that has no solution, or none yet."""
        rules = words.rules_name(review.game.rules)
        if review.wants_solution:
            return Panel(STILL_THINKING, f"Looking for a win under {rules}.", self.close)
        play = Action("Play this deal", "play-on")
        return Panel(
            "This deal can't be won", f"There is no win under {rules}.", self.close, (play,)
        )

    def _solution_panel(self, review: Review) -> Panel:
        move, start = review.next_move, review.solution_start or 0
        said = words.sentence(words.instruction(move)) if move else "Solved: the pyramid is clear."
        if review.autoplay:
            toggle = Action("Stop the solution", "autoplay", icon="pause")
        else:
            toggle = Action("Play the solution", "autoplay", icon="play", enabled=bool(move))
        if review.game is self._session.game:
            leave = Action("Back to my moves", "leave-solution")
        else:
            leave = Action("Play this deal", "play-on")
        first, back, forward, last = _step_actions(review)
        title = f"Solution · move {review.index - start} of {len(review.moves) - start}"
        return Panel(title, said, self.close, (first, back, toggle, forward, last, leave))

    def _step(self, review: Review, step: str) -> None:
        review.autoplay = False
        if step == "next":
            self._step_forward(review)
        else:
            review.go_to(
                {"first": 0, "previous": review.index - 1, "last": len(review.moves)}[step]
            )

    def _step_forward(self, review: Review) -> None:
        if review.next_move:
            self._session.animate(review.next_move)
            review.go_to(review.index + 1)

    def _toggle_autoplay(self, review: Review) -> None:
        review.autoplay = not review.autoplay
        self._autoplay(review)

    def _autoplay(self, review: Review) -> None:
        review.autoplay &= not self._session.dialogs.top
        if review.autoplay:
            self._step_forward(review)
            review.autoplay = review.next_move is not None
            self._session.device.later("autoplay-step", AUTOPLAY_MS)

    def _watch(self, review: Review) -> None:
        review.wants_solution = True

    def _play_on(self, review: Review) -> None:
        session, game = self._session, review.game
        if game is not session.game:
            self._dealer.play_deal(game.deal, game.rules)
        elif game.position.is_won and not review.shows_solution:
            practice = session.new_game(game.deal, game.rules, practice=True)
            practice.replay(game.moves[: review.index])
            session.begin(practice)
        elif not review.shows_solution:
            game.rewind(review.index)
            session.set_review(None)
            session.changed(f"Playing on from move {review.index}.")


def _commentary(review: Review, slip: Slip | None) -> tuple[str, Move | None]:
    """What to say at this point of the game, and the move to mark."""
    move = review.next_move
    said = f"Next: {words.instruction(move)}." if move else "That was the last move."
    if review.wants_solution or slip is None:
        return f"{said} {STILL_THINKING}", move
    if slip.made_from == review.index and slip.better and move:
        lost_by, better = words.instruction(move), words.instruction(slip.better)
        return f"The move that lost it: {lost_by}. Better: {better}.", slip.better
    if slip.made_from is not None:
        return f"{said} Move {slip.made_from + 1} let the win slip away.", move
    if review.has_no_solution or not review.positions[-1].is_won:
        return f"{said} This deal never could be won without magic.", move
    return said, move


def _step_actions(review: Review) -> tuple[Action, ...]:
    behind, ahead = review.index > (review.solution_start or 0), review.next_move is not None
    return (
        Action("First move", "review-step", "first", "first", enabled=behind),
        Action("Previous move", "review-step", "previous", "back", enabled=behind),
        Action("Next move", "review-step", "next", "next", enabled=ahead),
        Action("Last move", "review-step", "last", "last", enabled=ahead),
    )
