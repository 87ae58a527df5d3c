"""Words for daily deals: today's, a date of the calendar, and what Share says of a win."""

from datetime import date

from puffin_bluff.deals.daily import DAILY_RULES, daily_grade
from puffin_bluff.describe import names, stars
from puffin_bluff.play.calendar import DailyWin
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words import formats, say, say_counted, say_in
from puffin_bluff.words.labels import KINDS


def streak(days: int) -> str:
    """Nothing for none: a streak that has ended is not brought up."""
    return say_counted("{count}-day streak", "{count}-day streak", days) if days else ""


def day(day: date, win: DailyWin | None, *, started: bool) -> str:
    """A date of the calendar, as a screen reader hears it."""
    parts = [formats().date(day, "long"), say(KINDS[daily_grade(day)])]
    if win:
        late, on_time = say_in("label of a date", "won late"), say_in("label of a date", "won")
        parts += [on_time if win.on_time else late, stars.count(win.best)]
    elif started:
        parts.append(say_in("label of a date", "started"))
    return ", ".join(parts)


def shared(game: Game, day: date, win: BestResult, streak_days: int) -> str:
    """It names no card and no move."""
    moves = say_counted("{count} move", "{count} moves", len(game.moves))
    par = say("Par {moves}", moves=win.par) if win.par else ""
    aids = names.help_had(game)
    rules = names.rules(game.rules) if game.rules != DAILY_RULES[0] else ""
    lines = (
        say("Puffin Bluff Solitaire, {date}", date=formats().date(day, "medium")),
        names.facts(stars.emoji(win), moves, par, rules),
        names.facts(
            say("With {aids.all}", aids=aids) if aids else say("No help"),
            say_in("one game", "Replay") if game.practice else "",
            streak(streak_days),
        ),
    )
    return "".join(f"{line}\n" for line in lines)
