"""Words for finished games: the win screen, Share, Statistics, and what an import brought."""

from collections.abc import Sequence

from puffin_bluff.describe import names, stars
from puffin_bluff.engine.scoring import REMOVAL_POINTS, score
from puffin_bluff.play.counting import Result
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import BestResult
from puffin_bluff.play.statistics import Statistics
from puffin_bluff.records.merging import Gains
from puffin_bluff.words import formats, phrase_counted, say, say_counted, say_in
from puffin_bluff.words.labels import KEEPSAKES

_NOTHING = "\N{EN DASH}"
_WON = phrase_counted(
    "I won Puffin Bluff Solitaire ({deal}) in {count} move, with {points} points.",
    "I won Puffin Bluff Solitaire ({deal}) in {count} moves, with {points} points.",
)
_WON_WITH_TIME = phrase_counted(
    "I won Puffin Bluff Solitaire ({deal}) in {count} move and {time}, with {points} points.",
    "I won Puffin Bluff Solitaire ({deal}) in {count} moves and {time}, with {points} points.",
)
_GAINS = {
    "finished": phrase_counted(
        "Brought in {count} finished game.", "Brought in {count} finished games."
    ),
    "in_progress": phrase_counted(
        "Brought in {count} game in progress.", "Brought in {count} games in progress."
    ),
    "spare": phrase_counted(
        "You have started another here, so {count} game waits in the Menu.",
        "You have started others here, so {count} games wait in the Menu.",
    ),
    "ended": phrase_counted(
        "{count} game that was in progress here has been finished.",
        "{count} games that were in progress here have been finished.",
    ),
    "replays": phrase_counted(
        "Brought in your best replay of {count} deal.",
        "Brought in your best replays of {count} deals.",
    ),
    "puzzles": phrase_counted(
        "Brought in your progress on {count} puzzle.",
        "Brought in your progress on {count} puzzles.",
    ),
}


def shared(game: Game, win: BestResult, *, timer: bool) -> str:
    deal, time = names.deal_under(game.deal, game.rules), names.duration(game.elapsed_ms)
    if not game.position.is_won:
        return say("Can you win this deal of Puffin Bluff Solitaire ({deal})?", deal=deal)
    won, points = _WON_WITH_TIME if timer else _WON, score(game.position).total
    said = say_counted(*won, len(game.moves), deal=deal, time=time, points=points)
    return f"{said} {stars.emoji(win)}".rstrip()


def effort(game: Game, *, timer: bool) -> str:
    moves, time = len(game.moves), names.duration(game.elapsed_ms)
    if timer:
        return say_counted("{count} move in {time}", "{count} moves in {time}", moves, time=time)
    return say_counted("{count} move", "{count} moves", moves)


def score_items(game: Game) -> dict[str, str]:
    points, first_pass = score(game.position), game.position.pass_number == 1
    removals = points.removals // REMOVAL_POINTS
    labels = (
        say_counted("{count} pair or King", "{count} pairs and Kings", removals),
        say("All seven rows"),
        say("Won in the first pass") if first_pass else say("Won in the second pass"),
        say("Magic unspent"),
    )
    items = zip(labels, points, strict=True)
    return {label: formats().number(earned) for label, earned in items if earned}


def remark(game: Game, daily_streak: int, keepsake: str | None) -> str:
    if game.practice:
        return say("A practice game: only its stars count.")
    if keepsake and game.day:
        month, name = formats().date(game.day, "month-name"), say(KEEPSAKES[keepsake])
        return say("I found you a keepsake for {month}: {name}.", month=month, name=name)
    if daily_streak:
        return say_counted(
            "Daily streak: {count} day.", "Daily streak: {count} days.", daily_streak
        )
    return ""


def figures(figures: Statistics, *, timer: bool) -> dict[str, str]:
    number, percent, time = formats().number, figures.percent_won, figures.best_time_ms
    named = {
        say_in("number of games", "Played"): number(figures.played),
        say_in("number of games", "Won"): number(figures.won),
        say("Win rate"): _NOTHING if percent is None else formats().percent(percent),
        say("Streak"): number(figures.streak),
        say("Best streak"): number(figures.best_streak),
        say("Best score"): number(figures.best_score) if figures.best_score else _NOTHING,
        say("Fewest moves"): number(figures.best_moves) if figures.best_moves else _NOTHING,
    }
    if timer:
        named[say("Best time")] = _NOTHING if time is None else names.duration(time)
    return named


def in_progress(count: int) -> str:
    return say_counted(
        "Played includes {count} game in progress.",
        "Played includes {count} games in progress.",
        count,
    )


def chart(recent: Sequence[Result]) -> str:
    return say_counted(
        "Scores of the last {count} game: {wins} won",
        "Scores of the last {count} games: {wins} won",
        len(recent),
        wins=sum(result.won for result in recent),
    )


def facts(result: Result, *, timer: bool) -> str:
    return names.facts(
        _outcome(result),
        say_counted("{count} move", "{count} moves", result.move_count),
        names.duration(result.elapsed_ms) if timer else "",
        formats().date(result.finished_on, "short").replace(" ", "\N{NO-BREAK SPACE}"),
    )


def imported(gains: Gains) -> str:
    counts = ((sentence, getattr(gains, name)) for name, sentence in _GAINS.items())
    said = [say_counted(*sentence, count) for sentence, count in counts if count]
    said += [say("Brought in a longer streak.")] if gains.streak else []
    said += [say("Brought in your settings.")] if gains.settings else []
    return " ".join(said) or say("That file holds nothing new.")


def _outcome(result: Result) -> str:
    if result.won:
        return say_in("one game", "Won with help") if result.aided else say_in("one game", "Won")
    if result.winnable is False:
        return say_in("one game", "Could not be won")
    return say_in("one game", "Lost")
