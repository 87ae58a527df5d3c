"""All that is said in a review, and what the coach marks at each move."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice, Loss
from puffin_bluff.app.coach import losing
from puffin_bluff.app.state import Reviewing, State
from puffin_bluff.describe import goals, losses, names
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.review import Review
from puffin_bluff.play.turning_points import TurningPoint
from puffin_bluff.words import phrase, say, say_counted, say_in

PLAYING_ON = phrase("Playing on from move {number}.")
_PLACES = {
    None: phrase("Move {number} of {last}."),
    "any": phrase("Solution {number}/{last}."),
    "shortest": phrase("Perfect {number}/{last}."),
    "puffin": phrase("Puffin {number}/{last}."),
}
_LOST_IT = {
    "draw": phrase("The move that lost it: draw from the stock."),
    "recycle": phrase("The move that lost it: turn the waste over."),
    "magic": phrase("The move that lost it: use magic on {cards.object}."),
    "king": phrase("The move that lost it: remove {cards.object}."),
    "pair": phrase("The move that lost it: pair {cards.object}."),
}
_BETTER = {
    "draw": phrase("Better: draw from the stock."),
    "recycle": phrase("Better: turn the waste over."),
    "magic": phrase("Better: use magic on {cards.object}."),
    "king": phrase("Better: remove {cards.object}."),
    "pair": phrase("Better: pair {cards.object}."),
}
_TRAP = {
    1: phrase("The trap was removing {cards.object}."),
    2: phrase("The trap was pairing {cards.object}."),
}
_PASSED_OVER = {
    "count": phrase("Not that pair: it strands a card."),
    "odds": phrase("I like my odds better without that pair."),
    "plan": phrase("I know the stock now, and I leave that pair."),
}


def advice(reviewing: Reviewing, state: State) -> Advice:
    review, own = reviewing.review, reviewing.review.game is reviewing.game
    if review.solution:
        label = say("Stop") if review.autoplay else say_in("playback", "Play")
        toggle = Action(label, intents.AUTOPLAY())
        leave = Action(say("Back to my moves"), intents.LEAVE_SOLUTION())
        said = _on_solution(review, state.coach)
        actions = toggle, leave
    elif own:
        said, watch = _on_own_move(reviewing, state.coach), say("Watch a solution")
        actions = (
            Action(say("Play on from here"), intents.PLAY_ON()),
            Action(watch, intents.WATCH()),
        )
    elif review.game.position.is_won:
        said = _on_own_move(reviewing, state.coach)
        actions = Action(say("Done"), intents.DISMISS()), Action(say("Share"), intents.SHARE())
    else:
        return _verdict(review, state.coach)
    points = () if review.solution else review.turning_points
    return said._replace(title=place(review), actions=actions + said.actions, turning_points=points)


def _verdict(review: Review, coach: Coach) -> Advice:
    """For a deal that has no solution."""
    said, play = losing.about(Loss([review.position]), coach), say("Play this deal")
    return said._replace(
        text=f"{names.rules(review.game.rules)}.",
        title=say("This deal can't be won."),
        actions=(Action(play, intents.PLAY_ON()), *said.actions),
    )


def _on_solution(review: Review, coach: Coach) -> Advice:
    said, move = _next_move(review), review.next_move
    if not (passed := review.passed_over.get(review.index)):
        return Advice(said, move=move)
    loss = Loss(review.positions[: review.index + 1], passed.pair)
    about = losing.about(loss, coach) if passed.ground == "count" else Advice(avoid=passed.pair)
    by_ear = f"{say('Marked: {cards.object}.', cards=passed.pair.cards)} {said}"
    return about._replace(text=say(_PASSED_OVER[passed.ground]), by_ear=by_ear, move=move)


def _on_own_move(reviewing: Reviewing, coach: Coach) -> Advice:
    review = reviewing.review
    said, move = _next_move(review), review.next_move
    if review.wants_solution or not review.is_studied:
        return Advice(losses.not_known(coach), by_ear=said, move=move)
    point, loss = _turning_point(review), loss_on_show(reviewing, coach)
    if not loss:
        return Advice(said, move=move)
    about = losing.about(loss, coach)._replace(by_ear=said, move=move)
    if not point:
        return about._replace(text=losses.never_winnable(review.game.rules))
    if point.dodged:
        by_ear = say(_TRAP[len(point.losing.cards)], cards=point.losing.cards)
        return about._replace(text=say("You dodged a trap here."), by_ear=f"{by_ear} {said}")
    if not loss.move:
        return about._replace(text=say("Move {number} lost it.", number=point.made_from + 1))
    better = next(iter(coach.line(review.position) or ()), None)
    if about.luck and about.luck.odds:  # A move that only hindsight prefers is no better.
        better = about.luck.odds.better
    by_ear = f"{names.move(_LOST_IT, loss.move)} {names.move(_BETTER, better) if better else ''}"
    return about._replace(text=say("This move lost it."), by_ear=by_ear.strip(), move=better)


def loss_on_show(reviewing: Reviewing, coach: Coach) -> Loss | None:
    review, point = reviewing.review, _turning_point(reviewing.review)
    game = review.positions[: review.index + 1]
    slip = losing.slip_at(reviewing, point.made_from if point and not point.dodged else None)
    if point and point.made_from == review.index:
        return Loss(game, point.losing, slip)
    return Loss(game, slip=slip) if coach.winnable(review.position) is False else None


def _turning_point(review: Review) -> TurningPoint | None:
    """The one at this move, or else the latest slip before it."""
    points = (point for point in reversed(review.turning_points) if point.made_from <= review.index)
    return next((p for p in points if p.made_from == review.index or not p.dodged), None)


def place(review: Review) -> str:
    """A move has one number. The table shows the moment before it is made."""
    start = review.solution_start
    if review.next_move:
        numbers = {"number": review.index - start + 1, "last": len(review.moves) - start}
        return say(_PLACES[review.solution], **numbers)
    if not review.solution:
        return say("The end.")
    return say("Solved!") if review.position.is_won else say("Dead end.")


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
    if review.position.is_won:
        return goals.met(review.position)
    return say("This deal beat me.") if review.solution else ""
