"""What the miner looks for at each place on the path. Within a stop, the sizes rise."""

from typing import NamedTuple


class Recipe(NamedTuple):
    rules: str
    cards: int = 28  # in the pyramid
    stock: int = 24
    choices: int = 0  # how often the stop's trap should be set
    subtle: bool = False  # A rule of thumb should not be enough.
    marked: str = ""  # the letter of the rank that an errand asks for
    spare_moves: int | None = None  # how far over par a limit on moves lies


RECIPES = {
    8: Recipe("puffin-3", 15, 7),
    # Which of two?
    9: Recipe("puffin-2", 7, 1, choices=1),
    10: Recipe("puffin-2", 8, 2, choices=2),
    11: Recipe("puffin-3", 10, 2, choices=2),
    12: Recipe("puffin-2", 11, 3, choices=2, subtle=True),
    13: Recipe("puffin-3", 12, 4, choices=3, subtle=True),
    14: Recipe("puffin-2", 13, 5, choices=3, subtle=True),
    15: Recipe("puffin-3", 14, 6, choices=4, subtle=True),
    16: Recipe("puffin-2", 15, 7, choices=4, subtle=True),
    # Buried partners, and knots
    17: Recipe("puffin-3", 8, 2, choices=2),
    18: Recipe("puffin-2", 10, 3, choices=2),
    19: Recipe("puffin-3", 12, 4, choices=2, subtle=True),
    20: Recipe("puffin-2", 13, 5, choices=3, subtle=True),
    21: Recipe("puffin-3", 15, 5, choices=3, subtle=True),
    22: Recipe("puffin-3", 10, 2, choices=1),
    23: Recipe("puffin-2", 13, 4, choices=2, subtle=True),
    24: Recipe("puffin-3", 15, 6, choices=3, subtle=True),
    # Let it pass
    25: Recipe("puffin-2", 6, 3, choices=1),
    26: Recipe("puffin-2", 8, 4, choices=1),
    27: Recipe("puffin-3", 9, 5, choices=2),
    28: Recipe("puffin-1", 10, 6, choices=2),
    29: Recipe("puffin-2", 12, 6, choices=2),
    30: Recipe("puffin-3", 13, 7, choices=3),
    31: Recipe("puffin-1", 14, 8, choices=3),
    32: Recipe("puffin-2", 15, 9, choices=4),
    # Errands
    33: Recipe("puffin-2", 10, 3, choices=1, marked="Q"),
    34: Recipe("puffin-2", 9, 5, choices=1, spare_moves=1),
    35: Recipe("puffin-2", 12, 4, choices=2, subtle=True, marked="7"),
    36: Recipe("puffin-2", 11, 5, choices=2, subtle=True, spare_moves=0),
    37: Recipe("puffin-2", 14, 5, choices=2, subtle=True, marked="K"),
    38: Recipe("puffin-3", 13, 7, choices=3, subtle=True, spare_moves=0),
    39: Recipe("puffin-2", 15, 7, choices=3, subtle=True, marked="A"),
    40: Recipe("puffin-2", 15, 8, choices=4, subtle=True, spare_moves=0),
    # The lighthouse
    41: Recipe("puffin-3", choices=2),
    42: Recipe("puffin-3", choices=3),
    43: Recipe("classic-3", choices=3),
    44: Recipe("relaxed-2", choices=3),
    45: Recipe("puffin-3", choices=4),
    46: Recipe("sweep-3", choices=4),
    47: Recipe("puffin-1", choices=4),
    48: Recipe("puffin-3", choices=8),
}
