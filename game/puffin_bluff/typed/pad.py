"""What the pad of ranks does to a text. The text stays the only record of the deal."""

from typing import NamedTuple

from puffin_bluff.deals.notation import DECK_SIZE, bare_rank
from puffin_bluff.engine.cards import SUIT_NAMES, Card
from puffin_bluff.engine.layouts import PYRAMID
from puffin_bluff.typed.lines import read_line, rows_in
from puffin_bluff.typed.one_deal import Reading
from puffin_bluff.words.cards import FACES


class Pad(NamedTuple):
    text: str
    reading: Reading

    def can_add(self, rank: int) -> bool:
        slots = self.reading.slots
        ranks = [word.rank if isinstance(word, Card) else bare_rank(word) for word in slots]
        return ranks.count(rank) < len(SUIT_NAMES) and self.reading.written < DECK_SIZE

    def with_rank(self, rank: int) -> str:
        """Among cards with suits, the new one takes a suit that is still free."""
        text, written = self.text, self.reading.written
        cards = [word for word in self.reading.slots if isinstance(word, Card)]
        suit = next(suit for suit in SUIT_NAMES if Card(rank, suit) not in cards) if cards else ""
        last = read_line("".join(text.rstrip().splitlines()[-1:]), 0, self.reading.spelling)
        is_all_cards = 0 < last.size == sum(len(part.words) for part in last.parts)
        if text.strip() and not is_all_cards:  # It would be skipped.
            text = f"{text.rstrip()}\n"
        space = " " if text[-1:].strip() else ""
        # A stroke ends each row, and so keeps a first 9 from being deal 9.
        stroke = " /" if any(row.stop == written + 1 for row in PYRAMID.rows) else ""
        return f"{text}{space}{FACES[rank]}{suit}{stroke}"

    def without_last(self) -> str:
        """A number or a link goes whole."""
        if any(self.reading.slots) and not self.reading.written:
            return ""
        lines, spelling = self.text.rstrip().splitlines() or [""], self.reading.spelling
        rows = rows_in([read_line(line, at, spelling) for at, line in enumerate(lines)])
        last = rows[-1].line if rows else len(lines) - 1  # Any notes below the cards go too.
        return "\n".join([*lines[:last], spelling.without_last_word(lines[last])])
