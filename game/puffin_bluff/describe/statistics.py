"""The words of Statistics."""

from collections.abc import Sequence

from puffin_bluff.describe import names
from puffin_bluff.play.counting import Filter, Result
from puffin_bluff.play.statistics import Statistics
from puffin_bluff.words import formats, phrase, phrase_in, say, say_counted, say_in
from puffin_bluff.words.labels import KINDS, PASSES, RULE_SETS

TITLE = phrase("Statistics")
CLEARING = phrase("Clear your history?")
REVIEW, REPLAY = phrase("Review {deal}"), phrase("Replay {deal}")
ALL = phrase_in("filter", "All")
FILTERS = {
    "rule_set": (phrase("Rules"), RULE_SETS),
    "passes": (phrase("Passes"), PASSES),
    "kind": (phrase("Kind of deal"), KINDS),
}

_NOTHING = "\N{EN DASH}"
_SHORTEST_COMPARED = 3  # wins on each side; fewer would be no trend


def summary(wanted: Filter) -> str:
    active = (
        say("{name}: {value}", name=say(legend), value=say(labels[chosen]))
        for (legend, labels), chosen in zip(FILTERS.values(), wanted, strict=True)
        if chosen
    )
    return names.facts(*active) or say("Filter by rules, passes or deal")


def star_word(total: int) -> str:
    return say_counted("Star", "Stars", total)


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


def _outcome(result: Result) -> str:
    if result.won:
        return say_in("one game", "Won with help") if result.aided else say_in("one game", "Won")
    if result.winnable is False:
        return say_in("one game", "Could not be won")
    return say_in("one game", "Lost")


def deals_with(stars: int) -> str:
    return say_counted("Deals with {count} star", "Deals with {count} stars", stars)


def awaited(deals: int) -> str:
    if not deals:
        return say("Every star is counted.")
    return say_counted(
        "Still checking {count} win. It may earn a third star.",
        "Still checking {count} wins. They may earn a third star.",
        deals,
    )


def trend(over_par: Sequence[int]) -> str:
    """The later half of these wins, beside the earlier half."""
    half = len(over_par) // 2
    if half >= _SHORTEST_COMPARED:
        return say_counted(
            "Your last win was {later} over par. The one before was {earlier}.",
            "Your last {count} wins averaged {later} over par."
            " The {count} before averaged {earlier}.",
            half,
            later=round(mean(over_par[-half:])),
            earlier=round(mean(over_par[-2 * half : -half])),
        )
    if not over_par:
        return say("Each win without help joins this chart once its par is in.")
    return say_counted(
        "Your last win without help was {mean} over par.",
        "Your last {count} wins without help averaged {mean} over par.",
        len(over_par),
        mean=round(mean(over_par)),
    )


def trend_chart(over_par: Sequence[int]) -> str:
    if not over_par:
        return say("Moves over par")
    figures = formats().listed(tuple(map(formats().number, over_par)), "and")
    return say("Moves over par, oldest first: {figures}", figures=figures)


def slip_trend(slips: Sequence[int]) -> str:
    """The later half of these games, beside the earlier half."""
    half = len(slips) // 2
    if half < _SHORTEST_COMPARED:
        return say("Counting would have avoided these. Tap the tray in a game to count.")
    later, earlier = mean(slips[-half:]), mean(slips[-2 * half : -half])
    return say(
        "Slips that counting would have avoided: {later} a game in your last {games} games,"
        " and {earlier} in the {games} before.",
        games=half,
        later=tenths(later),
        earlier=tenths(earlier),
    )


def slip_scale(games: int) -> str:
    return say_counted("Each bar is one game.", "Each bar is the average of {count} games.", games)


def slip_chart(means: Sequence[float]) -> str:
    figures = formats().listed(tuple(map(tenths, means)), "and") if means else ""
    return say("Slips per game, oldest first: {figures}", figures=figures)


def tenths(figure: float) -> str:
    return formats().number(round(figure, 1))


def mean(figures: Sequence[int]) -> float:
    return sum(figures) / len(figures)
