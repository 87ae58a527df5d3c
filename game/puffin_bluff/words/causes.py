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
