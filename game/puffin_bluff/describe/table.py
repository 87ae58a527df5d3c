"""What a screen reader hears of the table: each card, the piles, and what has happened."""

from collections.abc import Iterable, Iterator, Sequence

from puffin_bluff.describe import names
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.layouts import Slot
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.scoring import ROW_BONUSES, emptied_rows
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.hand import landings
from puffin_bluff.play.spots import turned_card
from puffin_bluff.words import per_language, phrase, phrase_in, say, say_counted, say_in
from puffin_bluff.words.cards import RANKS

DEALT = phrase("{deal}. {rules}.")
NEWER_GAME = phrase("The table now shows a newer saved game.")
PAUSED, RESUMED = phrase("Paused."), phrase("Resumed.")
PUT_BACK, PUT_BACK_CARD = phrase("Put back."), phrase("Put back {card.object}.")
MAGIC_CANCELLED = phrase("Magic cancelled.")
FOLD, UNFOLD = phrase("Fold away"), phrase("Show the puffin's words")
UNDONE = {
    "draw": phrase("Undone: draw from the stock."),
    "recycle": phrase("Undone: turn the waste over."),
    "magic": phrase("Undone: use magic on {cards.object}."),
    "king": phrase("Undone: remove {cards.object}."),
    "pair": phrase("Undone: pair {cards.object}."),
}
_IN_LAYOUT = {
    "pyramid": phrase_in("label of a card", "{card.name}, row {row}, card {column}"),
    "reserve": phrase_in("label of a card", "{card.name}, reserve column {column}, card {row}"),
}
_SPOKEN = {
    "stock": phrase_in("label of a card", "stock"),
    "waste": phrase_in("label of a card", "waste"),
    "marked": phrase_in("label of a card", "marked"),
    "partner": phrase_in("label of a card", "partner"),
    "hint": phrase_in("label of a card", "hint"),
    "avoid": phrase_in("label of a card", "avoid"),
    "blamed": phrase_in("label of a card", "part of the reason"),
}


def card_label(card: Card, place: Slot | str, covers: Sequence[Card], *, playable: bool) -> str:
    """`place` is a slot of the layout, or the name of a pile."""
    parts = [_name_and_place(card, place)]
    if covers:
        parts.append(say_in("label of a card", "covered by {covers.object}", covers=covers))
        parts += [say_in("label of a card", "playable")] if playable else []
    elif playable:
        parts.append(say_in("label of a card", "free"))
    else:
        parts.append(say_in("label of a card", "covered"))
    return ", ".join(parts)


def marked_label(label: str, marks: Iterable[str]) -> str:
    return ", ".join([label, *(say(_SPOKEN[mark]) for mark in marks if mark in _SPOKEN)])


@per_language
def _name_and_place(card: Card, place: Slot | str) -> str:
    if isinstance(place, str):
        return say_in("label of a card", "{card.name}, {pile}", card=card, pile=say(_SPOKEN[place]))
    return say(_IN_LAYOUT[place.part], card=card, row=place.row + 1, column=place.column + 1)


def stock_label(position: Position) -> str:
    move, passes = position.stock_move(), names.passes_left(position)
    label = say("Stock, cards left: {left}. {passes}.", left=len(position.stock), passes=passes)
    return f"{label} {names.move(names.DO, move) if move else say('Nothing to draw.')}"


def tray_label(position: Position) -> str:
    """A button's name stands in for its contents, so it has the tag on the rim too."""
    cards = say_counted("Tray: {count} card", "Tray: {count} cards", len(position.tray))
    return names.facts(cards, names.house_rules(position.rules))


def picked(card: Card, partners: Sequence[object]) -> Iterator[str]:
    yield say("Picked {card.object}.", card=card)
    if partners:
        yield say("It pairs with {cards.object}.", cards=partners)
    else:
        yield say("It has no free partner.")


def account(before: Position, move: Move, after: Position, *, scores: bool) -> Iterator[str]:
    """What a move did, what it freed and what it earned."""
    yield from _what_moved(before, move, after)
    were_free = before.free_pyramid_cards()
    if freed := [card for card in after.free_pyramid_cards() if card not in were_free]:
        yield say("That freed {cards.object}.", cards=freed)
    if after.rules.traits.covered_pairs:
        yield from _new_covered_pairs(before, after)
    if (turned := turned_card(after)) and turned != turned_card(before):
        yield say("The stock shows {card.object}.", card=turned)
    if move.kind == "remove" and after.waste and after.waste[-1:] != before.waste[-1:]:
        yield say("The waste shows {card.object}.", card=after.waste[-1])
    for row in set(emptied_rows(after)).difference(emptied_rows(before)) if scores else ():
        points = ROW_BONUSES[row]
        yield say_counted("Row cleared: {count} point.", "Row cleared: {count} points.", points)
    if after.is_won:
        yield say("You won!")


def _new_covered_pairs(before: Position, after: Position) -> Iterator[str]:
    were_playable = landings(before)
    for card in landings(after):
        if card not in were_playable and (covers := after.covering(card)):
            yield say("{card.subject} can now pair with {covers.object}.", card=card, covers=covers)


def _what_moved(before: Position, move: Move, after: Position) -> Iterator[str]:
    if move.kind == "draw":
        *buried, top = after.waste[len(before.waste) :]
        if buried:
            yield say("Drew {card.object}, on top of {cards.object}.", card=top, cards=buried[::-1])
        else:
            yield say("Drew {card.object}.", card=top)
        yield say_counted(
            "{count} card left in the stock.", "{count} cards left in the stock.", len(after.stock)
        )
    elif move.kind == "recycle":
        yield say("Turned the waste over. {passes}.", passes=names.passes_left(after))
    elif move.kind == "magic":
        yield say("Magic carried {card.object} to the waste.", card=move.cards[0])
    else:
        yield say("Removed {cards.object}.", cards=move.cards)


def piles(sight: Sight) -> str:
    """All that has been seen of the stock and the waste."""
    stock, waste = (
        [say(RANKS[card.rank - 1]) for card in pile]
        for pile in (sight.seen_stock, sight.position.waste[::-1])
    )
    said = [say("The stock, from its top: {ranks.all}.", ranks=stock)] if stock else []
    if unseen := sight.unseen:
        said.append(
            say_counted("{count} stock card is unseen.", "{count} stock cards are unseen.", unseen)
        )
    said += [say("The waste, from its top: {ranks.all}.", ranks=waste)] if waste else []
    return " ".join(said)
