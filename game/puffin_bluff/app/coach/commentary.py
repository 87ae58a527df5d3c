"""All that is said in a review, and what the coach marks at each move."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import Reviewing, State
from puffin_bluff.describe import goals, losses, names
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.review import Review
from puffin_bluff.play.turning_points import TurningPoint
from puffin_bluff.policies import policy_of
from puffin_bluff.words import phrase, say, say_counted

PLAYING_ON = phrase("Playing on from move {number}.")
_LOST_IT = {
    "draw": phrase("The move that lost it: draw from the stock."),
    "recycle": phrase("The move that lost it: turn the waste over."),
    "magic": phrase("The move that lost it: use magic on {cards.object}."),
    "king": phrase("The move that lost it: remove {cards.object}."),
    "pair": phrase("The move that lost it: pair {cards.object}."),
}
_LOST_AT = {
    "draw": phrase("Move {number} lost the win, by drawing from the stock."),
    "recycle": phrase("Move {number} lost the win, by turning the waste over."),
    "magic": phrase("Move {number} lost the win, by using magic on {cards.object}."),
    "king": phrase("Move {number} lost the win, by removing {cards.object}."),
    "pair": phrase("Move {number} lost the win, by pairing {cards.object}."),
}
_BETTER = {
    "draw": phrase("Better: draw from the stock."),
    "recycle": phrase("Better: turn the waste over."),
    "magic": phrase("Better: use magic on {cards.object}."),
    "king": phrase("Better: remove {cards.object}."),
    "pair": phrase("Better: pair {cards.object}."),
}


def advice(reviewing: Reviewing, state: State) -> Advice:
    review, own = reviewing.review, reviewing.review.game is reviewing.game
    play = Action(say("Play this deal"), intents.PLAY_ON())
    if review.shows_solution:
        label = say("Stop the solution") if review.autoplay else say("Play the solution")
        toggle = Action(label, intents.AUTOPLAY())
        leave = Action(say("Back to my moves"), intents.LEAVE_SOLUTION())
        actions = (toggle, leave) if own else (play, toggle)
        return Advice(_next_move(review), place(review), actions, move=review.next_move)
    if own:
        actions = (
            Action(say("Play on from here"), intents.PLAY_ON()),
            Action(say("Watch a solution"), intents.WATCH()),
        )
    elif review.game.position.is_won:
        actions = (Action(say("Done"), intents.DISMISS()), Action(say("Share"), intents.SHARE()))
    else:
        return _verdict(review, play, state.coach)
    said = _on_own_move(review, state.coach)
    return said._replace(title=place(review), actions=actions, turning_points=review.turning_points)


def _verdict(review: Review, play: Action, coach: Coach) -> Advice:
    """For a deal that has no solution, or none yet."""
    rules = names.rules(review.game.rules)
    if review.wants_solution:
        return Advice(say("Looking for a win ({rules}).", rules=rules), losses.not_known(coach))
    position, title = review.position, say("This deal can't be won.")
    more = say("There is no win ({rules}).", rules=rules)
    return Advice(losses.why_lost(position), title, (play,), more, cause=losses.cause_of(position))


def _on_own_move(review: Review, coach: Coach) -> Advice:
    position, said = review.position, _next_move(review)
    so_far = [point for point in review.turning_points if point.made_from <= review.index]
    if review.wants_solution or not review.is_studied:
        return Advice(said, more=losses.not_known(coach), move=review.next_move)
    if so_far and so_far[-1].made_from == review.index:
        return _at_turning_point(review, so_far[-1], coach)
    if coach.winnable(position) is not False:
        return Advice(said, move=review.next_move)
    slip = next((point for point in reversed(so_far) if not point.dodged), None)
    if slip:
        blamed = names.move(_LOST_AT, slip.losing, number=slip.made_from + 1)
    else:
        blamed = say(losses.NEVER_WINNABLE)
    more = f"{blamed} {losses.why_lost(position)}"
    return Advice(said, more=more, move=review.next_move, cause=losses.cause_of(position))


def _at_turning_point(review: Review, point: TurningPoint, coach: Coach) -> Advice:
    position, losing = review.position, point.losing
    leaves, cause = losses.what_it_leaves(position, losing)
    if point.dodged:
        trap = say("You dodged a trap here: pairing {cards.object}.", cards=losing.cards)
        said, more, move = _next_move(review), f"{trap} {leaves}", review.next_move
    else:
        lost, line = position.play(losing), coach.line(position)
        said = f"{names.move(_LOST_IT, losing)} {leaves}"
        more = losses.foresight(lost, lost, hides_stock=policy_of(review.game.deal).hides_stock)
        if move := line[0] if line else None:
            more = f"{more} {names.move(_BETTER, move)}".strip()
    return Advice(said, more=more, move=move, avoid=losing, cause=cause)


def place(review: Review) -> str:
    """A move has one number. The table shows the moment before it is made."""
    start = review.solution_start
    numbers = {"number": review.index - start + 1, "last": len(review.moves) - start}
    if review.shows_solution and not review.next_move:
        return say("Solved!")
    if review.shows_shortest:
        return say("Shortest win: move {number} of {last}.", **numbers)
    if review.shows_solution:
        return say("Solution: move {number} of {last}.", **numbers)
    if review.next_move:
        return say("Move {number} of {last}.", **numbers)
    return say("That was the last move.")


def strip(points: tuple[TurningPoint, ...]) -> str:
    """The strip's name, for one who cannot see its marks."""
    if not points:
        return say("Moves of the game")
    return say_counted(
        "Moves of the game, with {count} turning point: {dodged} dodged",
        "Moves of the game, with {count} turning points: {dodged} dodged",
        len(points),
        dodged=sum(point.dodged for point in points),
    )


def _next_move(review: Review) -> str:
    if move := review.next_move:
        return names.move(names.DO, move)
    return goals.met(review.position) if review.position.is_won else ""
