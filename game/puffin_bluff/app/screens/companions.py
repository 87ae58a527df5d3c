"""The tiles that lead from one of a date's three games to the other two."""

from datetime import date

from puffin_bluff.app.state import State
from puffin_bluff.app.view import Properties, View, icon, items, shown, text
from puffin_bluff.describe import daily, stars
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words import say


def companions_view(state: State, day: date | None, kind: str) -> View:
    wins = state.records.wins_of_day(day) if day else {}
    tiles = [_tile(other, day, wins.get(other)) for other in daily.GAMES if day and other != kind]
    return {"companions": {**shown(tiles), **items(tiles)}}


def way_to(kind: str, day: date) -> Properties:
    """For the button that opens a date's game."""
    if kind == "daily":
        return {"data-intent": "day", "data-value": str(day)}
    return {"data-intent": "link", "data-value": f"#{kind}={day}"}


def _tile(kind: str, day: date, best: BestResult | None) -> View:
    note_id = f"about-{kind}"
    return {
        "companion": {
            **way_to(kind, day),
            "data-earned": best and best.stars,
            "aria-describedby": note_id,
        },
        "picture": icon("today" if kind == "daily" else kind),
        "label": text(say(daily.GAMES[kind])),
        "note": {**text(stars.count(best) if best else daily.outline(kind, day)), "id": note_id},
    }
