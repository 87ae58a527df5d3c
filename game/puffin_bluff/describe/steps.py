"""A solution as steps to copy, each in as few words as will do."""

from puffin_bluff.describe import goals
from puffin_bluff.engine.cards import Card
from puffin_bluff.play.walkthrough import Step, Walkthrough
from puffin_bluff.words import say, say_counted
from puffin_bluff.words.cards import FACES

_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def brief(step: Step, *, has_suits: bool) -> str:
    if step.move.kind == "recycle":
        return say("Turn the waste over")
    if step.move.kind != "draw":
        return " + ".join(_face(card, has_suits=has_suits) for card in step.move.cards)
    if step.times == 1:
        return say("Draw once")
    return say_counted("Draw {count} time", "Draw {count} times", step.times)


def place(number: int, last: int) -> str:
    return say("Step {number} of {last}", number=number, last=last)


def outcome(walkthrough: Walkthrough) -> str:
    said = goals.can_be_had(walkthrough.setup.start(), len(walkthrough.line))
    return said if walkthrough.is_best else so_far(said)


def so_far(said: str) -> str:
    return say("Best so far: {answer}", answer=said)


def _face(card: Card, *, has_suits: bool) -> str:
    return FACES[card.rank] + (_SIGNS[card.suit] if has_suits else "")
