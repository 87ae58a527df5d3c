"""The cards as "Your own deal" has read them, and the keys of its pad."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from puffin_bluff.app import intents
from puffin_bluff.app.state import State
from puffin_bluff.app.view import Properties, View, enabled, items, shown, text
from puffin_bluff.deals.notation import DECK_SIZE, GAP_WORD, Word, rank_of
from puffin_bluff.engine.cards import SUIT_NAMES, Card
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.plausible import card_on_gap
from puffin_bluff.typed.one_deal import Reading
from puffin_bluff.typed.pad import Pad, Pile, Place
from puffin_bluff.words import phrase, say, say_counted, say_in
from puffin_bluff.words.cards import FACES, RANKS

_ROW = {"pyramid": phrase("Row {row}: {cards}"), "reserve": phrase("Reserve, row {row}: {cards}")}
_IN_ROW = {
    "pyramid": phrase("Row {row}, card {number}"),
    "reserve": phrase("Reserve row {row}, card {number}"),
}
_STOCK = phrase("Stock, from its top: {cards}")
_WASTE = phrase("Waste, to its top: {cards}")
_IN_PILE = {"stock": phrase("Stock, card {number}"), "waste": phrase("Waste, card {number}")}
_ONWARD = {"pyramid": phrase("Gap"), "stock": phrase("Waste"), "waste": phrase("Done")}


def drawing_view(reading: Reading, pad: Pad, *, shows_place: bool) -> View:
    written, following = pad.written, pad.place if shows_place else None
    layout, room = written.layout, written.room_in_piles
    stock, waste = _places(pad, "stock", following), _places(pad, "waste", following)
    spare: list[Place | None] = [None] * (room - len(stock + waste))
    if not reading.is_reversed:
        piles = [*stock, *waste, *spare]
    else:  # A whole deal's stock then fills from its far end.
        piles = [*stock[::-1], *waste, *spare] if written.is_part_played else [*spare, *stock[::-1]]
    wrong = set(_wrong_places(pad))

    def cells(places: Sequence[Place | None]) -> Properties:
        return items(_cell_view(pad, place, following, wrong) for place in places)

    def spoken(places: Sequence[Place | None], pile: Pile) -> str:
        words = (pad.word_at(place) for place in places if place and place.pile == pile)
        return ", ".join(map(_name, filter(None, words))) or say("empty")

    def row_view(slots: range) -> View:
        places = [Place("pyramid", slot) for slot in slots]
        part, row, *_ = layout.slots[slots.start]
        label = say(_ROW[part], row=row + 1, cards=spoken(places, "pyramid"))
        return {"run": {"aria-label": label, **cells(places)}}

    labels = [say(_STOCK, cards=spoken(piles, "stock"))]
    labels += [say(_WASTE, cards=spoken(piles, "waste"))] if written.waste else []
    size = len(written.cards)
    count = say("{count} of {total} cards", count=size, total=DECK_SIZE)
    count = say_counted("{count} card", "{count} cards", size) if written.is_part_played else count
    entered = written.waste or written.stock or written.pyramid
    latest = () if reading.is_named or pad.chosen else entered[-1:]
    # Both captions must fit one line, or the keys would move.
    caption = say("Stock, from its top") if written.waste is None else say("Stock")
    caption = say("Reserve, from its covered row") if layout.reserve_rows else caption
    place = _place_name(following, layout) if following else ""
    return {
        "rows": items(map(row_view, layout.pyramid_rows)),
        "reserve": {**items(map(row_view, layout.reserve_rows)), **shown(layout.reserve_rows)},
        "stock-run": {"aria-label": ". ".join(labels), **cells(piles[:room]), **shown(room)},
        "stock-caption": text(caption),
        "waste-caption": {"hidden": written.waste is None},
        "place": text(place),
        "count": text(count),
        "progress": text(", ".join([*map(_name, latest), count])),
    }


def pad_view(pad: Pad, state: State) -> View:
    pile = pad.place.pile if pad.place else "waste"
    return {
        "keys": items(_key_view(rank, pad, state) for rank in FACES),
        "onward": {**text(say(_ONWARD[pile])), **enabled(state.allows(intents.PAD_ONWARD()))},
        "take-back": enabled(state.allows(intents.TAKE_BACK())),
    }


def _key_view(rank: int, pad: Pad, state: State) -> View:
    left = pad.left(rank)
    key = {
        "data-value": str(rank),
        "data-rank": FACES[rank],
        "data-left": str(left),
        "--left": left,
        "aria-label": say(RANKS[rank - 1]),
        "aria-description": say_counted("{count} left", "{count} left", left),
    }
    return {"key": {**key, **enabled(state.allows(intents.ADD_RANK(rank)))}}


def _places(pad: Pad, pile: Pile, following: Place | None) -> list[Place]:
    size = len(pad.words(pile))
    return [Place(pile, at) for at in range(size + (following == Place(pile, size)))]


def _cell_view(pad: Pad, place: Place | None, following: Place | None, wrong: set[Place]) -> View:
    """Only a suit that was written is drawn. A tap on a spare cell goes to the end of the piles."""
    word = pad.word_at(place) if place else None
    rank, is_gap = rank_of(word), word == GAP_WORD
    last_pile = "stock" if pad.written.waste is None else "waste"
    cell = {
        "data-value": str(place or last_pile),
        "data-rank": FACES[rank] if rank else "?" if word and not is_gap else None,
        "data-suit": word.suit if isinstance(word, Card) else None,
        "data-gap": is_gap,
        "data-drawn": bool(place and place.pile == "waste"),
        "data-wrong": place in wrong,
        "data-next": bool(place) and place == following,
    }
    return {"cell": cell}


def _wrong_places(pad: Pad) -> Iterator[Place]:
    """Of what is no card, of a card that is repeated or a fifth, and of one that lies on a gap."""
    written = pad.written
    copies, ranks = Counter(written.cards), Counter(map(rank_of, written.cards))
    for pile in get_args(Pile):
        for place in _places(pad, pile, None):
            word = pad.word_at(place)
            if isinstance(word, Card):
                is_wrong = copies[word] > 1
            else:
                rank = None if written.has_suits else rank_of(word)
                is_card = rank and ranks[rank] <= len(SUIT_NAMES)
                is_wrong = not is_card and word not in (None, GAP_WORD)
            if is_wrong:
                yield place
    held = [pad.word_at(Place("pyramid", slot)) != GAP_WORD for slot in range(written.layout.size)]
    if (slot := card_on_gap(written.layout, held)) and slot < len(written.pyramid):
        yield Place("pyramid", slot)


def _place_name(place: Place, layout: Layout) -> str:
    if place.pile != "pyramid":
        return say(_IN_PILE[place.pile], number=place.at + 1)
    part, row, column, _ = layout.slots[place.at]
    return say(_IN_ROW[part], row=row + 1, number=column + 1)


def _name(word: Word) -> str:
    if isinstance(word, Card):
        return say_in("label of a card", "{card.name}", card=word)
    if word == GAP_WORD:
        return say("Gap")
    return say(RANKS[rank - 1]) if (rank := rank_of(word)) else say("not a card")
