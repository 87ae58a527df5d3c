"""Moves and their text forms: `draw`, `recycle`, `Kh`, `4c+9d` and `magic:7s`."""

from typing import Literal, NamedTuple

from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.errors import MalformedError, because


class Move(NamedTuple):
    """One move. Whether it is legal is for a `Position` to say."""

    kind: Literal["draw", "recycle", "remove", "magic"]
    cards: tuple[Card, ...] = ()

    @staticmethod
    def remove(*cards: Card) -> "Move":
        """A King or a pair. The lower card comes first, so that equal moves compare equal."""
        return Move("remove", tuple(sorted(cards)))

    @staticmethod
    def magic(card: Card) -> "Move":
        return Move("magic", (card,))

    @staticmethod
    def parse(text: str) -> "Move":
        if text in ("draw", "recycle"):
            return DRAW if text == "draw" else RECYCLE
        try:
            if text.startswith("magic:"):
                return Move.magic(Card.parse(text.removeprefix("magic:")))
            return Move.remove(*map(Card.parse, text.split("+", 1)))
        except MalformedError:
            raise MalformedError(because("NOT_A_MOVE", text=text)) from None

    def __str__(self) -> str:
        if self.kind == "remove":
            return "+".join(map(str, self.cards))
        return f"magic:{self.cards[0]}" if self.kind == "magic" else self.kind


DRAW = Move("draw")
RECYCLE = Move("recycle")
