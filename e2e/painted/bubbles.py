"""The fullest table, and the puffin's longest speech in each shape of bubble, from real games."""

from functools import cache

from tests.app.desk import Desk
from tests.games import hasty_moves
from tests.memory_store import MemoryStore

# The deal, how many hasty moves are made (None is all), and what is asked for then.
# Each fills two lines of a phone. test_two_lines.py sees to it that nothing fills more.
LONGEST = {
    "choice": (4, 26, "hint"),
    "dead end": (99, None, "refresh"),
    "review": (70, None, "review"),
}
OF_THE_BUBBLE = ("coach", "strip", "step-")


@cache
def speeches():
    """Frames, by the shape of their bubbles."""
    desks = {"notice": Desk("#deal=617", MemoryStore(capacity=0))}
    desks["tip"] = Desk("#deal=617")
    for name, (deal, move_count, verb) in LONGEST.items():
        desks[name] = desk = Desk(f"#deal={deal}")
        desk.play(hasty_moves(desk.position)[:move_count], think=False)
        desk.send(verb)
    assert all(len(desk.words) > 45 for desk in desks.values())
    return {name: desk.app.frame() for name, desk in desks.items()}


@cache
def full_table(rule_set, *, redo=True):
    """Every card, a fan, and the widest figures that a game is likely to show."""
    desk = Desk(f"#deal=617&rules={rule_set}")
    desk.choose("taught", True)
    for verb in ["draw"] * 3 + ["draw", "undo"] * redo if desk.game.rules.has_stock else ():
        desk.send(verb)
    frame = desk.app.frame()
    figures = {"moves": "128", "par": "48", "time": "1:02:34", "score": "1570"}
    figures |= {"deal-name": "Practice · #2147483647", "stock-passes": "No passes left"}
    parts = {name: {"text": figure} for name, figure in figures.items()}
    return frame._replace(view={**frame.view, **parts, "par-counter": {"hidden": False}})


def saying(table, speech):
    """The one frame's table, with the other's bubble."""
    bubble = {name: part for name, part in speech.view.items() if name.startswith(OF_THE_BUBBLE)}
    mode = {**table.view["table"], "data-reviewing": speech.view["table"]["data-reviewing"]}
    return table._replace(view={**table.view, **bubble, "table": mode}, speaks=True)
