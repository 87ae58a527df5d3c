"""One deal, written in every way that the reader knows, and two ways to read a text."""

import json
from datetime import date
from pathlib import Path

import pytest

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.typed.file import read_file
from puffin_bluff.typed.one_deal import read_text

SAMPLES = Path(__file__).parents[1] / "fixtures" / "typed-deals"
TODAY = date(2026, 12, 25)
CONTEXT = (Rules(), TODAY)
DECK = shuffled(1)
CARDS = [str(card) for card in DECK]
LINE = " ".join(CARDS)
ROW_ENDS = (1, 3, 6, 10, 15, 21, 28)


def read_deal(text, **options):
    deal = read_text(text, *CONTEXT, **options).deal
    if not isinstance(deal, Deal):
        raise deal
    return deal


def entries(text, **options):
    """Each deal of a file as its cards, or as the message that it gets."""
    deals = (entry.deal for entry in read_file(text.splitlines(), *CONTEXT, **options))
    return [deal.setup.cards if isinstance(deal, Deal) else str(deal) for deal in deals]


def refusal(text):
    """The page and a file must give the same one."""
    with pytest.raises(MalformedError) as refused:
        read_deal(text)
    [message] = entries(text)
    assert message.endswith(str(refused.value))
    return message


def sample(name, suffix="txt"):
    return (SAMPLES / f"{name}.{suffix}").read_text(encoding="utf-8")


def cut(cards, ends):
    return [" ".join(cards[a:b]) for a, b in zip((0, *ends), (*ends, None), strict=True)]


def with_suits(text, symbols):
    return text.translate(dict(zip(b"cdhs", symbols, strict=True)))


def lines(*texts):
    return "\n".join(texts)


def labelled(pattern, numbers=range(1, 8)):
    return [pattern.format(number) + ROWS[number - 1] for number in numbers]


ROWS = cut(CARDS, ROW_ENDS)
PYRAMID, STOCK = " ".join(CARDS[:28]), ROWS[7]
BACKWARDS = " ".join(CARDS[:27:-1])
DOWNWARDS = range(7, 0, -1)
NUMBER_WORDS = "ace two three four five six seven eight nine ten jack queen king"

WRITINGS = {
    "plain": LINE,
    "upper case": LINE.upper(),
    "lower case": LINE.lower(),
    "tens": LINE.replace("T", "10"),
    "symbols": with_suits(LINE, "♣♦♥♠"),
    "outline symbols": with_suits(LINE, "♧♢♡♤"),
    "emoji": with_suits(LINE.replace("T", "10"), [f"{suit}\ufe0f" for suit in "♣♦❤♠"]),
    "a space before the suit": with_suits(LINE, [" ♣", " ♦", " ♥", " ♠"]),
    "suit first": with_suits(" ".join(card[::-1] for card in CARDS), "♣♦♥♠"),
    "names": ", ".join(card.name for card in DECK),
    "run together": "".join(CARDS).replace("T", "10"),
    "commas": ", ".join(CARDS) + ".",
    "semicolons": ";".join(CARDS) + ";;",
    "tabs": "\t".join(CARDS),
    "hard spaces": "\xa0".join(CARDS),
    "full width": "".join(chr(ord(letter) + 0xFEE0) for letter in ",".join(CARDS)),
    "terminal colours": " ".join(f"\x1b[1;31m{card}\x1b[0m" for card in CARDS),
    "quoted": json.dumps(CARDS),
    "a spreadsheet's row": ",".join(["7", *CARDS]),
    "a card to a line": "\r\n".join(CARDS),
    "a blank line after each card": "\n\n".join(CARDS),
    "rows": "\r".join(row.center(30) for row in ROWS),
    "a blank line after each row": "\n\n".join(ROWS),
    "numbered rows": "\n".join(f"{n}. {row}" for n, row in enumerate(ROWS, 1)),
    "labelled rows": "\n".join(f"Row {n} {row}" for n, row in enumerate(ROWS, 1)),
    "headings": "\n".join(["Pyramid", *ROWS[:7], "", "Stock", ROWS[7]]),
    "diagram": str(Position.deal(1)),
    "byte-order mark": f"\ufeff{LINE}\n\n",
    "title": f"My lost game, 25/12/2026 10:30\n\n{LINE}",
    "title with a card in it": f"As played on Monday\n{LINE}",
    "title that is nearly a card": f"Kings\n{LINE}",
    "column headings": ",".join(f"c{n}" for n in range(1, 53)) + f"\n{LINE}",
    "label": f"Monday's game: {LINE}",
    "comment": f"# Jd 2d 9h\n{LINE}",
    "a date above": lines("25/12/2026", *ROWS),
    "a title that could be ranks": lines("Kat", "Level 3/4", LINE),
    "a title with a label's word": lines("My pyramid game", "Out of stock", *ROWS),
    "a title that is a deal's name": lines("Deal 617", "", *ROWS),
    "a caption with a card in it": f"As played on Monday: {LINE}",
    "a title that starts with one": lines("Stock of hard deals", *CARDS),
    "a date as a caption": f"12/10: {LINE}",
    "a note below": lines(*ROWS, "Passes: 3", "10:30"),
    "numbered columns": lines(",".join(map(str, range(52))), LINE),
    "two column headings": f'pyramid,stock\n"{PYRAMID}","{STOCK}"',
    "deck as a heading": lines("Deck:", *CARDS),
    "deck for the stock": lines(f"Pyramid: {PYRAMID}", f"Deck: {STOCK}"),
    "pyramid for it all": lines("Pyramid", *cut(CARDS, (13, 26, 39))),
    "numbered cards": lines(*(f"{n}. {card}" for n, card in enumerate(CARDS, 1))),
    "rows of 13": lines(*(f"Row {n}: {row}" for n, row in enumerate(cut(CARDS, (13, 26, 39)), 1))),
    "rows from 0": lines(*(f"Row {n}: {row}" for n, row in enumerate(ROWS))),
    "rows from the base": lines(*(f"Row {7 - n}: {ROWS[n]}" for n in range(7)), STOCK),
    "a numbered stock": lines(
        *labelled("{}. "), "Stock", *(f"{n}. {card}" for n, card in enumerate(CARDS[28:], 1))
    ),
    "a stock in three": lines(*ROWS[:7], *(f"\n{row}" for row in cut(CARDS[28:], (8, 16)))),
    "one card left over": lines(*cut(CARDS, (*ROW_ENDS, 51))),
    "one card, then the rest": lines(*cut(CARDS, (1,))),
    "a note on the stock": lines(*ROWS[:7], f"Stock (top first): {STOCK}"),
    "number words": ", ".join(
        f"{NUMBER_WORDS.split()[card.rank - 1]} of {card.name.split()[-1]}" for card in DECK
    ),
    "hyphens": " ".join(f"{card[0]}-{card[1]}" for card in CARDS).replace("T", "10").upper(),
    "1 for an Ace": LINE.replace("A", "1"),
    "pictures": "".join(
        chr(0x1F0A0 + 16 * "shdc".index(suit) + rank + (rank > 11)) for rank, suit in DECK
    ),
    "a colon after each number": lines(*labelled("{}: "), f"8: {STOCK}"),
    "bullets": lines(*(f"• {row}" for row in ROWS)),
    "Windows-1252 quotes": ",".join(f"“{card}”" for card in CARDS)
    .encode("cp1252")
    .decode(errors="replace"),
    "two labels on a line": f"Pyramid: {PYRAMID} Stock: {STOCK}",
    "every label on a line": " ".join([f"Stock {STOCK}", *labelled("Row {}: ", DOWNWARDS)]),
    "JSON": json.dumps({"name": "My game", "stock": CARDS[28:], "pyramid": CARDS[:28], "n": 3}),
    "JSON with numbers": json.dumps({"id": 0, "stock": CARDS[28:], "pyramid": CARDS[:28]}),
    "JSON with longer keys": json.dumps({"stock_cards": CARDS[28:], "rest": CARDS[:28]}, indent=1),
    "JSON with other keys": json.dumps({"deck": CARDS[28:], "tableau": CARDS[:28]}, indent=1),
    "equals signs": lines(f"stock = {STOCK}", f"pyramid = {PYRAMID}"),
    "column headings, stock first": lines("stock | pyramid", f"{STOCK} | {PYRAMID}"),
    "lettered rows": lines(*(f"{at}: {row}" for at, row in zip("ABCDEFGH", ROWS, strict=True))),
    "indented JSON": json.dumps(
        {"stock": CARDS[28:], "pyramid": [row.split() for row in ROWS[:7]], "passes": 3}, indent=2
    ),
    "stock first": lines(f"Stock: {STOCK}", *ROWS[:7]),
    "stock first, under a heading": lines("STOCK", *cut(CARDS[28:], (12,)), "", *ROWS[:7]),
    "stock first, by another name": lines(f"Talon: {STOCK}", "Pyramid:", *ROWS[:7]),
    "stock first, and rows": lines(STOCK, *labelled("Row {}: ")),
    "rows from 7 down": lines(*labelled("Row {}: ", DOWNWARDS), f"Stock: {STOCK}"),
    "the stock as row 8": lines(f"Row 8: {STOCK}", *labelled("Row {}: ", DOWNWARDS)),
    "a heading with more words": lines("The stock pile, top first", *CARDS[28:], *CARDS[:28]),
    "bare numbers from 7 down": lines(*labelled("{}) ", DOWNWARDS), STOCK),
    "rows in any order": lines(*labelled("Row {}\n", (3, 1, 7, 2, 6, 4, 5)), STOCK),
    "a label that turns the stock": lines(PYRAMID, "Stock (top last):", *CARDS[:27:-1]),
    "a number in the last column": ",".join([*CARDS, "7"]),
    "a numbered column": lines(*(f"{n},{card}" for n, card in enumerate(CARDS, 1))),
    "a dash after each number": lines(*labelled("{} - ", DOWNWARDS), STOCK),
    "numbers in brackets": lines(*labelled("[{}] "), f"[8] {STOCK}"),
    "numbers in brackets, from 7 down": lines(*labelled("({}) ", DOWNWARDS), STOCK),
    "numbers above their rows": lines(*labelled("{})\n"), STOCK),
    "arrows": lines(f"Deck -> {STOCK}", *labelled("{} => ", DOWNWARDS)),
    "talon": lines(f"Talon = {STOCK}", *ROWS[:7]),
    "deck above board": lines("Deck:", *CARDS[28:], "Board:", *CARDS[:28]),
    "deck above rows": lines(f"Deck: {STOCK}", *ROWS[:7]),
    "draw pile": lines("My game", f"Draw pile (24 cards) → {STOCK}", f"Layout - {PYRAMID}"),
    "rows in words": lines(f"Top row: {ROWS[0]}", f"2nd row: {ROWS[1]}", *ROWS[2:]),
    "a title above the base": lines("My game", *labelled("R{}: ", DOWNWARDS), STOCK),
    "a title that starts with a rank": lines("A board game", *ROWS),
    "a caption before the apex": "Monday: " + lines(*ROWS),
    "an empty waste": lines(*ROWS[:7], "Waste (top last): -", f"Stock: {STOCK}", "Discards:"),
    "JSON with a note inside": json.dumps({"board": CARDS[:28], "by": "me", "deck": CARDS[28:]}),
    "a stock from its bottom": lines(PYRAMID, f"Stock, from bottom to top: {BACKWARDS}"),
    "a remark below its label": lines(PYRAMID, "Talon", "(last card on top)", BACKWARDS),
    "a remark after a colon": lines(PYRAMID, "Stock: top last", BACKWARDS),
    "a remark before its label": lines(PYRAMID, f"Reversed deck: {BACKWARDS}"),
    "a remark on numbered rows": lines(
        "Pyramid (base first)", *labelled("Row {}: ", DOWNWARDS), STOCK
    ),
}
