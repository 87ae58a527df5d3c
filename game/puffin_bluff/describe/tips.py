"""The tips that the puffin gives unasked, and why a tap did nothing."""

from puffin_bluff.describe import names
from puffin_bluff.engine.errors import Reason
from puffin_bluff.engine.goals import Points, Rank
from puffin_bluff.engine.position import Position
from puffin_bluff.words import explain, phrase, say, say_counted

KEEP_WINNING = phrase("You keep winning!")
TALLY = phrase("Tap the tray to count the partners that are left.")
SUGGESTIONS = {  # with the label of its button
    "medium": (phrase("Medium takes more thought."), phrase("Try Medium")),
    "hard": (phrase("On Hard, some pairs are traps."), phrase("Try Hard")),
}
_STILL_COVERED = phrase("{card.subject} is still covered.")
# The table rings the covers, so the bubble need not name them.
_IN_BRIEF = {
    "COVERED": _STILL_COVERED,
    "ALSO_COVERED": _STILL_COVERED,
    "COVERED_BY_PARTNER": phrase("One covers the other, so they can't pair."),
    "ONLY_WITH_COVER": phrase("{card.subject} can pair only with its cover."),
}


def refusal(reason: Reason) -> str:
    return (
        say(_IN_BRIEF[reason.code], **reason.details)
        if reason.code in _IN_BRIEF
        else explain(reason)
    )


def first_game(position: Position) -> str:
    """The courts' values are in every tip until a pair has been made."""
    removals, values = position.removals(), say("Ace is 1, Jack 11, Queen 12.")
    sizes = {len(move.cards) for move in removals if not any(map(position.covering, move.cards))}
    before_a_pair = all(card.is_king for card in position.tray)
    if not removals and position.rules.has_stock:
        said = say("Nothing makes 13? Tap the stock.")
    elif removals and not sizes:
        said = say("A card and its cover make 13. Tap both!")
    elif 2 in sizes and before_a_pair:
        said = say("Tap two free cards that make 13.")
    elif 1 in sizes:
        said = say("A King is 13 alone. Tap it!")
    elif position.rules.clears_every_card:
        said = say("Clear all 52 cards to win.")
    else:
        said = say("Clear the pyramid to win.")
    return f"{said} {values}" if before_a_pair else said


def about_rules(opening: Position) -> str:
    """Before the first move: whatever about the rules could come as a surprise."""
    traits, name = opening.rules.traits, names.house_rules(opening.rules)
    if opening.rules.clears_every_card and opening.goal.clears_table:
        return say("{name}: clear all 52 cards.", name=name)
    if traits.covered_pairs:
        return say("{name}: a card can pair with its only cover.", name=name)
    if traits.cards_per_draw > 1:
        return say("{name}: each draw turns three cards.", name=name)
    return ""


def about_goal(opening: Position) -> str:
    """Before the first move of a puzzle or a challenge."""
    goal = opening.goal
    if opening.rules.passes == 1:
        return say("One pass only: the waste won't be turned over.")
    if isinstance(goal, Rank):
        return say("Just these four must go. Some may be in the stock.")
    if goal.marks_cards:
        return say("Only the marked ones must go. Mind their partners!")
    if isinstance(goal, Points):
        return say("A pair scores 5, and a cleared row much more.")
    return say("Each draw counts as a move too.") if goal.moves_left else about_rules(opening)


def still_to_clear(position: Position) -> str:
    """For a game that goes on without its pyramid."""
    return say_counted(
        "The pyramid is clear! One more card to go.",
        "The pyramid is clear! {count} more cards to go.",
        len(position.goal.to_go(position)),
    )
