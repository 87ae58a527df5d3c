"""Words for daily deals: today's, a date of the calendar, and what Share says of a win."""

from datetime import date

from puffin_bluff.deals.daily import DAILY_RULES, FIRST_DAY, daily_grade, has_dailies
from puffin_bluff.describe import names, stars
from puffin_bluff.play.calendar import DailyWin
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import OF_MONTH, WINS_FOR_MONTH
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words import formats, phrase, say, say_counted, say_in
from puffin_bluff.words.labels import KEEPSAKES, KINDS, RULE_SETS

CALENDAR, MORNING = phrase("Calendar"), phrase("Welcome back")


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
    aids = names.help_had(game)
    rules = names.rules(game.rules) if game.rules != DAILY_RULES[0] else ""
    lines = (
        say("Puffin Bluff Solitaire, {date}", date=formats().date(day, "medium")),
        names.facts(stars.emoji(win), moves, stars.par(win), rules),
        names.facts(
            say("With {aids.all}", aids=aids) if aids else say("No help"),
            names.which_try(game),
            streak(streak_days),
        ),
    )
    return "".join(f"{line}\n" for line in lines)


def status(today: date, *, is_won: bool) -> str:
    """For the Menu."""
    if today < FIRST_DAY:
        return say("Check the date")
    status = say_in("one game", "Won") if is_won else say(KINDS[daily_grade(today)])
    return names.facts(formats().date(today, "short"), status)


def stand_in(rule_set: str) -> str:
    """For a player who has chosen a rule set without daily deals; else nothing."""
    if has_dailies(rule_set):
        return ""
    used, chosen = say(RULE_SETS[DAILY_RULES[0].name]), say(RULE_SETS[rule_set])
    return say("Daily deals use {used} rules in place of {chosen}.", used=used, chosen=chosen)


def remark(day: date, streak_days: int, keepsake: str | None) -> str:
    if keepsake:
        month, name = formats().date(day, "month-name"), say(KEEPSAKES[keepsake])
        return say("I found you a keepsake for {month}: {name}.", month=month, name=name)
    said = say_counted("Daily streak: {count} day.", "Daily streak: {count} days.", streak_days)
    return said if streak_days else ""


def days(count: int) -> str:
    return say_counted("{count} day", "{count} days", count)


def keepsake_note(month: date, wins: int) -> str:
    if wins >= WINS_FOR_MONTH:
        return say(KEEPSAKES[OF_MONTH[month.month]])
    return say_counted("{wins} of {count} win", "{wins} of {count} wins", WINS_FOR_MONTH, wins=wins)
