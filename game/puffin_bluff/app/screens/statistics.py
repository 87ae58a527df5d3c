"""Statistics, the chart of recent results, and recent games to replay."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Allows, View, icon, items, note, radios, shown, text
from puffin_bluff.describe import names, results
from puffin_bluff.play.counting import Result
from puffin_bluff.play.statistics import Filter
from puffin_bluff.words import formats, phrase, phrase_in, say
from puffin_bluff.words.labels import KINDS, PASSES, RULE_SETS

LISTED_GAMES = 10
_ALL = phrase_in("filter", "All")
_FILTERS = {
    "rule_set": (phrase("Rules"), RULE_SETS),
    "passes": (phrase("Passes"), PASSES),
    "kind": (phrase("Kind of deal"), KINDS),
}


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
        in_progress = results.in_progress(figures.in_progress) if figures.in_progress else ""
        return {
            **self._filters_view(),
            "figures": items(
                {"name": text(name), "figure": text(figure)}
                for name, figure in results.figures(figures, timer=timer).items()
            ),
            "in-progress": note(in_progress),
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


def _game_view(result: Result, *, timer: bool) -> View:
    name = names.deal_under(result.deal, result.rules)
    return {
        "game": {"data-won": result.won},
        "outcome": icon("check" if result.won else "cross"),
        "name": text(name),
        "facts": text(results.facts(result, timer=timer)),
        "replay": {"data-value": result.id, "title": say("Replay {deal}", deal=name)},
    }


def _chart_view(recent: list[Result]) -> View:
    top = max((result.score for result in recent), default=0) or 1
    bars = (
        {"bar": {"data-won": result.won, "--share": round(result.score / top, 3)}}
        for result in reversed(recent)
    )
    chart = {**items(bars), "aria-label": results.chart(recent)}
    return {"chart": chart, "chart-top": text(formats().number(top))}
