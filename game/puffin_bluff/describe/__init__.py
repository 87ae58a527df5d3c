"""Values in, sentences out: how the game describes a move, a card, a result. It keeps no state."""

from typing import NamedTuple


class Wording(NamedTuple):
    """The phrases that differ from one type of game to another."""

    won: str
    account: str  # the button that opens the win's screen
    afresh: str
    cost_of_watching: str
    no_more_stars: str  # the same, in brief
    on_par: str
    three_stars_kept: str
    seen_solved: str
    for_three_stars: tuple[str, str] | None = None  # in place of what each further star takes
