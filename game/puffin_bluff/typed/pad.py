"""What the pad does to a text, which stays the only record of the game. It writes it afresh."""

from typing import Literal, NamedTuple, get_args

from puffin_bluff.deals.notation import BLANK_WORD, GAP_WORD, Word, rank_of
from puffin_bluff.engine.cards import SUIT_NAMES, Card
from puffin_bluff.typed.written import Words, Written
from puffin_bluff.words.cards import FACES

Pile = Literal["pyramid", "stock", "waste"]


class Place(NamedTuple):
    pile: Pile
    at: int  # in the order written

    def __str__(self) -> str:
        return f"{self.pile}:{self.at}"


class Pad(NamedTuple):
    """Each change gives another pad."""

    written: Written
    chosen: Place | None = None  # by a tap on the drawing

    def words(self, pile: Pile) -> Words:
        return getattr(self.written, pile) or ()

    def word_at(self, place: Place) -> Word | None:
        word = next(iter(self.words(place.pile)[place.at :]), None)
        return None if word == BLANK_WORD else word

    @property
    def place(self) -> Place | None:
        """Where the next tap goes; None if there is no room."""
        if self.chosen and self.can_choose(self.chosen):
            return self.chosen
        pyramid = (*self.written.pyramid, BLANK_WORD)
        if (at := pyramid.index(BLANK_WORD)) < self.written.layout.size:
            return Place("pyramid", at)
        return self.end_of("stock" if self.written.waste is None else "waste")

    @property
    def is_correcting(self) -> bool:
        return bool(self.chosen and self.word_at(self.chosen))

    def end_of(self, pile: Pile) -> Place | None:
        has_room = len(self.words("stock") + self.words("waste")) < self.written.room_in_piles
        is_reached = len(self.written.pyramid) == self.written.layout.size
        return Place(pile, len(self.words(pile))) if has_room and is_reached else None

    def can_choose(self, place: Place) -> bool:
        """A word, or the place after a pile's last."""
        pile, at = place
        if at < len(self.words(pile)):
            return True
        return at < self.written.layout.size if pile == "pyramid" else place == self.end_of(pile)

    def place_named(self, name: str) -> Place | None:
        """From its text form, or from a pile's name for its end; None if it can't be chosen."""
        for pile in get_args(Pile):
            places = [Place(pile, at) for at in range(len(self.words(pile)) + 1)]
            for place in places:
                is_named = name == str(place) or (name == pile and place == places[-1])
                if is_named and self.can_choose(place):
                    return place
        return None

    def left(self, rank: int) -> int:
        """How many of the rank have yet to be entered."""
        return max(len(SUIT_NAMES) - [*map(rank_of, self.written.cards)].count(rank), 0)

    def can_enter(self, rank: int) -> bool:
        """A correction may make a fifth for now, or two cards of a full deal could never swap."""
        return self.is_correcting or bool(self.place and self.left(rank))

    def with_rank(self, rank: int) -> "Pad":
        """Among cards with suits, the new one takes a suit that is still free."""
        if not self.written.has_suits:
            return self._with(FACES[rank])
        others = self._with(BLANK_WORD).written.cards
        cards = [Card(rank, suit) for suit in SUIT_NAMES]
        return self._with(min(cards, key=others.count))

    def with_gap(self) -> "Pad":
        return self._with(GAP_WORD)

    def at_waste(self) -> "Pad":
        return Pad(self.written._replace(waste=self.words("waste")))

    def in_pass(self, number: int) -> "Pad":
        notes = self.written.notes | {"pass": str(number)}
        return self._replace(written=self.written._replace(notes=notes))

    @property
    def can_take_back(self) -> bool:
        """To close up the pyramid would move every later card."""
        return not (self.chosen and self.chosen.pile == "pyramid" and self.is_correcting)

    def taken_back(self) -> "Pad":
        """Without the card that is chosen, or else the latest entry."""
        written, place = self.written, self.place
        if place and place.pile != "pyramid" and self.words(place.pile):
            words = self.words(place.pile)
            at = min(place.at, len(words) - 1)
            rest = self._having(place.pile, words[:at] + words[at + 1 :])
            return Pad(rest, None if self.is_correcting else self.chosen and Place(place.pile, at))
        if written.waste == ():
            return Pad(written._replace(waste=None))
        if written.waste or written.stock:
            pile: Pile = "waste" if written.waste else "stock"
            return Pad(self._having(pile, self.words(pile)[:-1]))
        pyramid = written.pyramid
        while pyramid[-1:] == (GAP_WORD,) and self._is_bound_to_be_gap(pyramid[:-1]):
            pyramid = pyramid[:-1]
        return Pad(written._replace(pyramid=pyramid[:-1]))

    def _with(self, word: Word) -> "Pad":
        assert self.place, "the keys are disabled"
        pile, at = self.place
        words = (*self.words(pile)[:at], word, *self.words(pile)[at + 1 :])
        while pile == "pyramid" and self._is_bound_to_be_gap(words):
            words += (GAP_WORD,)
        goes_on = self.chosen and not self.is_correcting and pile != "pyramid"
        return Pad(self._having(pile, words), Place(pile, at + 1) if goes_on else None)

    def _having(self, pile: Pile, words: Words) -> Written:
        if pile == "pyramid":
            return self.written._replace(pyramid=words)
        if pile == "stock":
            return self.written._replace(stock=words)
        return self.written._replace(waste=words)

    def _is_bound_to_be_gap(self, so_far: Words) -> bool:
        """Whether the next slot lies on a gap, so that its card must have gone first."""
        beneath = zip(so_far, self.written.layout.covering, strict=False)
        return any(word == GAP_WORD and len(so_far) in covers for word, covers in beneath)
