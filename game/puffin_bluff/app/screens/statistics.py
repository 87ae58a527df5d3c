"""Statistics, the chart of recent results, and recent games to replay."""

from puffin_bluff.app import names
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, icon, items, radios, shown, text, text_or_hidden
from puffin_bluff.play.counting import Result
from puffin_bluff.play.statistics import Filter, Statistics
from puffin_bluff.words import formats, phrase, phrase_in, say, say_counted, say_in
from puffin_bluff.words.names import KINDS, PASSES, RULE_SETS

LISTED_GAMES = 10
_ALL = phrase_in("filter", "All")
_FILTERS = {
    "rule_set": (phrase("Rules"), RULE_SETS),
    "passes": (phrase("Passes"), PASSES),
    "kind": (phrase("Kind of deal"), KINDS),
}
_NOTHING = "\N{EN DASH}"


class StatisticsScreen(Screen):
    template = "statistics"
    title = phrase("Statistics")

    def __init__(self) -> None:
        self._filter = Filter()
        self._has_filtered = False

    def choose(self, _: State, name: str, value: str) -> None:
        self._filter = self._filter._replace(**{name: value})
        self._has_filtered = True

    def view(self, state: State, allows: Allows) -> View:
        figures, timer = state.world.records.statistics(self._filter), state.settings.timer
        in_progress = say_counted(
            "Played includes {count} game in progress.",
            "Played includes {count} games in progress.",
            figures.in_progress,
        )
        return {
            **self._filters_view(),
            "figures": items(
                {"name": text(name), "figure": text(figure)}
                for name, figure in _tiles(figures, timer=timer).items()
            ),
            "in-progress": text_or_hidden(in_progress if figures.in_progress else ""),
            "no-games": shown(not figures.recent),
            "history": shown(figures.recent),
            **_chart_view(figures.recent),
            "games": items(_game_view(game, timer=timer) for game in figures.recent[:LISTED_GAMES]),
        }

    def _filters_view(self) -> View:
        """A filter that is on shows even when the choices are folded away."""
        groups, active = [], []
        for name, chosen in self._filter._asdict().items():
            legend, labels = _FILTERS[name]
            choices = items(radios(name, {"": _ALL, **labels}, chosen))
            groups.append(
                {"legend": text(say(legend)), "choices": {**choices, "data-filter": name}}
            )
            if chosen:
                active.append(say("{name}: {value}", name=say(legend), value=say(labels[chosen])))
        return {
            "filters": {"open": self._has_filtered, "data-active": bool(active)},
            "summary": text(names.facts(*active) or say("Filter by rules, passes or deal")),
            "groups": items(groups),
        }


def _tiles(figures: Statistics, *, timer: bool) -> dict[str, str]:
    number, percent, time = formats().number, figures.percent_won, figures.best_time_ms
    tiles = {
        say_in("number of games", "Played"): number(figures.played),
        say_in("number of games", "Won"): number(figures.won),
        say("Win rate"): _NOTHING if percent is None else formats().percent(percent),
        say("Streak"): number(figures.streak),
        say("Best streak"): number(figures.best_streak),
        say("Best score"): number(figures.best_score) if figures.best_score else _NOTHING,
        say("Fewest moves"): number(figures.best_moves) if figures.best_moves else _NOTHING,
    }
    if timer:
        tiles[say("Best time")] = _NOTHING if time is None else names.duration(time)
    return tiles


def _game_view(result: Result, *, timer: bool) -> View:
    name = names.deal(result.deal)
    facts = names.facts(
        _outcome(result),
        say_counted("{count} move", "{count} moves", result.move_count),
        names.duration(result.elapsed_ms) if timer else "",
        formats().date(result.finished_on, "short").replace(" ", "\N{NO-BREAK SPACE}"),
    )
    return {
        "game": {"data-won": result.won},
        "outcome": icon("check" if result.won else "cross"),
        "name": text(name),
        "facts": text(facts),
        "replay": {"data-value": result.id, "title": say("Replay {deal}", deal=name)},
    }


def _outcome(result: Result) -> str:
    if result.won:
        return say_in("one game", "Won with help") if result.aided else say_in("one game", "Won")
    if result.winnable is False:
        return say_in("one game", "Could not be won")
    return say_in("one game", "Lost")


def _chart_view(recent: list[Result]) -> View:
    top = max((result.score for result in recent), default=0) or 1
    summary = say_counted(
        "Scores of the last {count} game: {wins} won",
        "Scores of the last {count} games: {wins} won",
        len(recent),
        wins=sum(result.won for result in recent),
    )
    bars = (
        {"bar": {"data-won": result.won, "--share": round(result.score / top, 3)}}
        for result in reversed(recent)
    )
    chart = {**items(bars), "aria-label": summary}
    return {"chart": chart, "chart-top": text(formats().number(top))}
