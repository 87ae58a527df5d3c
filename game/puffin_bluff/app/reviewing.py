"""Review's controls, and what the coach says about each move."""

from puffin_bluff.app import words
from puffin_bluff.app.coaching import STILL_THINKING, Advice
from puffin_bluff.app.dealer import Dealer
from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.session import Session
from puffin_bluff.deals.deal import Deal
from puffin_bluff.play.review import Review

AUTOPLAY_MS = 1000


class Reviewing:
    def __init__(self, session: Session, dealer: Dealer) -> None:
        self._session = session
        self._dealer = dealer

    def open(self) -> None:
        session = self._session
        if not session.game.position.is_won:
            session.game.aids.add("review")
            session.save()
        session.set_review(Review(session.game))

    def show_solved(self, deal: Deal) -> None:
        """Solve a deal on the table, leaving the player's own game as it is."""
        session = self._session
        if deal.cards == session.game.deal.cards and not session.game.position.is_won:
            session.game.aids.add("review")
            session.save()
        review = Review(session.new_game(deal))
        review.game.aids.add("review")
        review.wants_solution = True
        session.paused = False
        session.set_review(review)
        session.device.animate("deal")

    def intents(self, review: Review) -> Intents:
        return {
            "step": lambda direction: self._step(review, direction),
            "autoplay": lambda _: self._toggle_autoplay(review),
            "autoplay-step": lambda _: self._autoplay(review),
            "watch": lambda _: self._watch(review),
            "leave-solution": lambda _: review.leave_solution(),
            "play-on": lambda _: self._play_on(review),
            "dismiss": lambda _: self._session.set_review(None),
            "escape": lambda _: self._session.set_review(None),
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
            return Advice(panel=_verdict_panel(review))
        coach = self._session.coach
        slip, move = coach.slip(), review.next_move
        said = f"Next: {words.instruction(move)}." if move else "That was the last move."
        if review.wants_solution or slip is None:
            said += f" {STILL_THINKING}"
        elif slip.index == review.index and slip.better and move:
            lost_by, move = words.instruction(move), slip.better
            said = f"The move that lost it: {lost_by}. Better: {words.instruction(move)}."
        elif slip.index is not None:
            said += f" The win slipped away after move {slip.index}."
        elif not review.positions[-1].is_won:
            said += " This deal never could be won."
        solvable = review.positions[-1].is_won or slip is None or slip.index is not None
        actions = (
            *_step_actions(review),
            Action("Play on from here", "play-on", enabled=not review.position.is_won),
            *([Action("Watch a solution", "watch")] if solvable else []),
        )
        title = f"Review · move {review.index} of {len(review.moves)}"
        return Advice("", move, Panel(title, said, actions))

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
        return Panel(title, said, (first, back, toggle, forward, last, leave))

    def _step(self, review: Review, direction: str) -> None:
        review.autoplay = False
        if direction == "right":
            self._step_forward(review)
        else:
            review.go_to({"left": review.index - 1, "up": 0}.get(direction, len(review.moves)))

    def _step_forward(self, review: Review) -> None:
        if review.next_move:
            self._session.animate(review.next_move)
            review.go_to(review.index + 1)

    def _toggle_autoplay(self, review: Review) -> None:
        review.autoplay = not review.autoplay
        self._autoplay(review)

    def _autoplay(self, review: Review) -> None:
        if review.autoplay:
            self._step_forward(review)
            review.autoplay = review.next_move is not None
            self._session.device.later("autoplay-step", AUTOPLAY_MS)

    def _watch(self, review: Review) -> None:
        review.wants_solution = True

    def _play_on(self, review: Review) -> None:
        session, game = self._session, review.game
        if game is not session.game:
            self._dealer.offer(game)
        elif game.position.is_won and not review.shows_solution:
            practice = session.new_game(game.deal, game.rules, practice=True)
            practice.replay(game.moves[: review.index])
            session.begin(practice)
        elif not review.shows_solution:
            game.rewind(review.index)
            session.set_review(None)
            session.changed(f"Playing on from move {review.index}.")


def _verdict_panel(review: Review) -> Panel:
    """For a typed deal that has no solution, or none yet."""
    rules = words.rules_name(review.game.rules)
    if review.wants_solution:
        return Panel(STILL_THINKING, f"Looking for a win under {rules}.")
    play = Action("Play this deal", "play-on")
    return Panel("This deal can't be won", f"There is no win under {rules}.", (play,))


def _step_actions(review: Review) -> tuple[Action, ...]:
    behind, ahead = review.index > (review.solution_start or 0), review.next_move is not None
    return (
        Action("First move", "step", "up", "first", enabled=behind),
        Action("Previous move", "step", "left", "back", enabled=behind),
        Action("Next move", "step", "right", "next", enabled=ahead),
        Action("Last move", "step", "down", "last", enabled=ahead),
    )
