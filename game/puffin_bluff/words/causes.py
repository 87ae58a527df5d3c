"""What is said about why a game can't be won."""

from enum import Enum, unique

from puffin_bluff.words.language import Reason
from puffin_bluff.words.phrases import phrase, phrase_counted


@unique
class Lost(Enum):
    def __call__(self, **details: object) -> Reason:
        return Reason(self, details)

    BENEATH = phrase_counted(
        "{card.subject} needs {partner.any}, and the only one left lies beneath it.",
        "{card.subject} needs {partner.any}, and all that are left lie beneath it.",
    )
    BOTH_BENEATH = phrase(
        "{card.subject} needs {partner.any}, and both that are left lie beneath it."
    )
    ON_TOP = phrase_counted(
        "{card.subject} needs {partner.any}, and the only one left must go to uncover it.",
        "{card.subject} needs {partner.any}, and all that are left must go to uncover it.",
    )
    BOTH_ON_TOP = phrase(
        "{card.subject} needs {partner.any}, and both that are left must go to uncover it."
    )
    EITHER_SIDE = phrase(
        "{card.subject} needs {partner.any}, and each one left lies beneath it or on top of it."
    )
    TOO_FEW = phrase("Too few partners are left for {cards.object}.")
    TANGLED = phrase("The {cards.ranks} lie in one another's way, so they can't all be paired.")
    TANGLED_IN_PILES = phrase(
        "The {cards.ranks} of the stock and waste keep one another apart, "
        "so they can't all be paired."
    )
    TOO_LATE = phrase("The cards come too late. It would take more passes through the stock.")
    TOO_SLOW = phrase("Too few moves are left to clear the pyramid.")


@unique
class Stranded(Enum):
    """The same causes, said of a move before it is made."""

    BENEATH = phrase_counted(
        "That strands {card.object}: it needs {partner.any}, and the last one lies beneath it.",
        "That strands {card.object}: it needs {partner.any}, and the rest lie beneath it.",
    )
    BOTH_BENEATH = phrase(
        "That strands {card.object}: it needs {partner.any}, and the other two lie beneath it."
    )
    ON_TOP = phrase_counted(
        "That strands {card.object}: it needs {partner.any}, and the last one lies on top of it.",
        "That strands {card.object}: it needs {partner.any}, and the rest lie on top of it.",
    )
    BOTH_ON_TOP = phrase(
        "That strands {card.object}: it needs {partner.any}, and the other two lie on top of it."
    )
    EITHER_SIDE = phrase(
        "That strands {card.object}: it needs {partner.any}, "
        "and the rest lie beneath it or on top of it."
    )
    TOO_FEW = phrase("That leaves too few partners for {cards.object}.")
    TANGLED = phrase("That strands the {cards.ranks}, which lie in one another's way.")
    TANGLED_IN_PILES = phrase(
        "That strands the {cards.ranks} of the stock and waste, which keep one another apart."
    )
    TOO_LATE = phrase("That makes the cards come too late.")
    TOO_SLOW = phrase("That leaves too few moves to clear the pyramid.")
