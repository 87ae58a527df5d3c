"""Words for each date's three games: in the Menu, in the calendar, and in what Share says."""

from collections.abc import Iterable, Mapping
from datetime import date

from puffin_bluff.deals.companions import CHALLENGE, CHALLENGES, COMPANIONS, DAILY_PUZZLE
from puffin_bluff.deals.daily import DAILY_RULES, FIRST_DAY, daily_grade, has_dailies
from puffin_bluff.describe import names, stars
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.calendar import DayMarks
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import OF_MONTH, WINS_FOR_MONTH
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words import formats, phrase, phrase_in, say, say_counted, say_in
from puffin_bluff.words.labels import KEEPSAKES, KINDS, RULE_SETS

CALENDAR, MORNING = phrase("Calendar"), phrase("Welcome back")
GAMES = {
    "daily": phrase_in("game of a date", "Deal"),
    DAILY_PUZZLE: phrase_in("game of a date", "Puzzle"),
    CHALLENGE: phrase_in("game of a date", "Challenge"),
}
ABOUT = {
    "daily": phrase(
        "The week climbs from Easy on Monday to Hard on Sunday. Start a deal on its own day to add"
        " to your streak."
    ),
    DAILY_PUZZLE: phrase(
        "Short puzzles with nothing hidden, harder as the week goes on. Your streak needs only"
        " the deal."
    ),
    CHALLENGE: phrase(
        "A whole deal, with another goal on each day of the week. Your streak needs only the deal."
    ),
}
_GOALS = {
    "rank": phrase_in("challenge", "All four"),
    "points": phrase_in("challenge", "Points"),
    "marked": phrase_in("challenge", "Marked cards"),
    "within": phrase_in("challenge", "Few moves"),
    "clear": phrase_in("challenge", "One pass"),
}


def streak(days: int) -> str:
    """Nothing for none: a streak that has ended is not brought up."""
    return say_counted("{count}-day streak", "{count}-day streak", days) if days else ""


def companion(kind: str, day: date) -> str:
    return names.facts(say(GAMES[kind]), formats().date(day, "short"))


def outline(kind: str, day: date) -> str:
    """What a game of that date is like. It needs no table."""
    if kind != CHALLENGE:
        return say(KINDS[daily_grade(day)])
    rules, goal = CHALLENGES[day.weekday()]
    return names.house_rules(Rules.parse(rules)) or say(_GOALS[goal])


def day(kind: str, day: date, how: DayMarks) -> str:
    """A date of the calendar, as a screen reader hears it."""
    parts = [formats().date(day, "long"), outline(kind, day)]
    if how.best:
        late, on_time = say_in("label of a date", "won late"), say_in("label of a date", "won")
        parts += [late if how.is_late else on_time, stars.count(how.best)]
    elif how.is_started:
        parts.append(say_in("label of a date", "started"))
    return ", ".join([*parts, say_in("label of a date", "all three won")] if how.has_all else parts)


def shared(game: Game, day: date, win: BestResult, streak_days: int) -> str:
    """It names no card and no move."""
    moves = say_counted("{count} move", "{count} moves", len(game.moves))
    aids = names.help_had(game)
    rules = names.rules(game.rules) if game.rules != DAILY_RULES[0] else ""
    lines = (
        _heading(day),
        names.facts(stars.emoji(win), moves, stars.par(win), rules),
        names.facts(
            say("With {aids.all}", aids=aids) if aids else say("No help"),
            names.which_try(game),
            streak(streak_days),
        ),
    )
    return "".join(f"{line}\n" for line in lines)


def companions_won(wins: Mapping[str, BestResult]) -> str:
    """A line to follow those of the deal, once either is won."""
    return f"{_stars_of(COMPANIONS, wins)}\n" if wins.keys() & COMPANIONS else ""


def shared_day(day: date, wins: Mapping[str, BestResult], streak_days: int) -> str:
    lines = _heading(day), _stars_of(GAMES, wins), streak(streak_days)
    return "".join(f"{line}\n" for line in lines if line)


def all_three(wins: Mapping[str, BestResult]) -> str:
    return say("All three!") if wins.keys() == GAMES.keys() else ""


def _heading(day: date) -> str:
    return say("Puffin Bluff Solitaire, {date}", date=formats().date(day, "medium"))


def _stars_of(kinds: Iterable[str], wins: Mapping[str, BestResult]) -> str:
    earned = {
        kind: stars.STAR * wins[kind].stars if kind in wins else "\N{EN DASH}" for kind in kinds
    }
    return names.facts(
        *(f"{say(GAMES[kind])} {each}" for kind, each in earned.items()), all_three(wins)
    )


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
