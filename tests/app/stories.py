"""Short ways to play whole games at a desk, and to read the figures that a player sees."""

from functools import cache
from itertools import product

from puffin_bluff import solve
from puffin_bluff.deals.daily import FIRST_DAY
from puffin_bluff.deals.puzzles import PUZZLES
from puffin_bluff.play import keepsakes
from puffin_bluff.play.counting import Filter, note_start

FILTERS = [
    Filter(*choices)
    for choices in product(("", "puffin", "classic"), ("", "3"), ("", "own", "daily"))
]


@cache
def line(position, *, shortest=False):
    return solve(position, shortest=shortest)


def hurry(desk, moves, milliseconds, *, think=False):
    """Only the last move is tapped. The others are made and saved at a stroke."""
    desk.game.replay(moves[:-1])
    desk.game.elapsed_ms += milliseconds
    note_start(desk.game, desk.day)
    desk.records.save_game(desk.game, desk.day)
    desk.play(moves[-1:], think=think)


def win(desk, link=None, *, seconds=60, shortest=False, think=False):
    if link:
        desk.send("link", link, think=False)
    hurry(desk, line(desk.position, shortest=shortest), seconds * 1000, think=think)
    for verb in ("landed", "celebrated"):
        desk.send(verb, think=think)
    assert desk.position.is_won
    return desk


def lose(desk, link):
    """A deal that could be won is given up, and its verdict comes in."""
    desk.send("link", link, think=False)
    for verb in ("draw", "new-deal"):
        desk.send(verb, think=False)
    desk.send("confirm", think=False)
    for loss in desk.records.recent():
        if loss.winnable is None:
            desk.records.note_verdict(loss, winnable=True)
    desk.records.flush()
    return desk


def earned(records, today, filters=FILTERS):
    """Every figure that must never fall, by name. More is better in each."""
    figures = {}
    for wanted in filters:
        shown = records.statistics(wanted)
        named = {
            "played": shown.played,
            "won": shown.won,
            "streak": shown.streak,
            "best streak": shown.best_streak,
            "best time": shown.best_time_ms is not None and 10**12 - shown.best_time_ms,
            "fewest moves": shown.best_moves and 1000 - shown.best_moves,
            "best score": shown.best_score,
            "stars": shown.stars.total,
            "three stars": shown.stars.deals_with[3],
        }
        figures |= {f"{name} {'/'.join(wanted)}": figure for name, figure in named.items()}
    calendar, progress = records.calendar(today), records.progress()
    figures |= {"daily streak": calendar.streak, "best daily streak": calendar.best_streak}
    for month in {max(day.replace(day=1), FIRST_DAY) for day in calendar.won}:
        for day, won in records.month_wins(month).items():
            figures |= {f"stars of {day}": won.best.stars, f"{day} on time": won.on_time}
    figures |= {f"puzzle {n}": progress.best_of(n).stars for n in PUZZLES if n in progress.best}
    figures |= dict.fromkeys(keepsakes.found(progress, calendar.won), 1)
    return {name: int(figure) for name, figure in figures.items() if figure}


def fallen(before, after):
    return {
        name: (was, after.get(name)) for name, was in before.items() if after.get(name, 0) < was
    }
