"""Statistics: figures, stars, three charts, and recent games to replay."""

from collections.abc import Mapping, Sequence

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, icon, items, note, radios, shown, text
from puffin_bluff.describe import names, stars
from puffin_bluff.describe import statistics as words
from puffin_bluff.play.counting import Filter, Result
from puffin_bluff.play.stars import LEEWAY, MOST_STARS, BestResult, StarsKey
from puffin_bluff.play.statistics import Stars
from puffin_bluff.policies import policy_of
from puffin_bluff.words import formats, say

LISTED_GAMES = 10
SLIP_BARS = 10
LONG_FIGURE = 6  # characters, which need a wider tile
LEAST_TREND_TOP = 8  # moves over par, so that a good run lies low in its chart


class StatisticsScreen(Screen):
    template = "statistics"
    title = words.TITLE

    def __init__(self) -> None:
        self.filter = Filter()
        self._has_waited = False
        self._has_filtered = False

    def choose(self, _: State, name: str, value: str) -> None:
        self.filter = self.filter._replace(**{name: value})
        self._has_filtered = True

    def awaited_wins(self, state: State) -> Mapping[StarsKey, BestResult]:
        return state.records.statistics(self.filter).stars.awaited

    def view(self, state: State) -> View:
        figures, timer = state.records.statistics(self.filter), state.settings.timer
        in_progress = words.in_progress(figures.in_progress) if figures.in_progress else ""
        return {
            **self._filters_view(),
            **_figures_view(words.figures(figures, timer=timer)),
            **self._stars_view(figures.stars),
            **_trend_view(figures.unaided),
            **_slips_view(figures.slips),
            "in-progress": note(in_progress),
            "no-games": shown(not figures.recent),
            "history": shown(figures.recent),
            **_chart_view(figures.recent),
            "games": items(
                _game_view(game, figures.stars.best[game.stars_key], state)
                for game in figures.recent[:LISTED_GAMES]
            ),
        }

    def _stars_view(self, earned: Stars) -> View:
        number, waiting = formats().number, len(earned.awaited)
        self._has_waited |= bool(waiting)  # The note keeps its room, so no button moves.
        is_settled = self._has_waited and not waiting
        return {
            "star-total": text(number(earned.total)),
            "star-word": text(words.star_word(earned.total)),
            "star-tiers": items(
                {
                    "rating": {"data-earned": count, "aria-label": words.deals_with(count)},
                    "deals": text(number(earned.deals_with[count])),
                }
                for count in range(MOST_STARS, 0, -1)
            ),
            "awaited": note(words.awaited(waiting) if waiting or is_settled else ""),
            # Only the end is announced: the count changes too often.
            "settled": text(words.awaited(0) if is_settled else ""),
        }

    def _filters_view(self) -> View:
        """A filter that is on shows even when the choices are folded away."""
        groups = []
        for name, chosen in self.filter._asdict().items():
            legend, labels = words.FILTERS[name]
            buttons = radios(name, {"": words.ALL, **labels}, chosen)
            choices = {**items(buttons), "data-filter": name}
            groups.append({"legend": text(say(legend)), "choices": choices})
        return {
            "filters": {"open": self._has_filtered, "data-active": any(self.filter)},
            "summary": text(words.summary(self.filter)),
            "groups": items(groups),
        }


class Clearing(Screen):
    """Asks before the history is cleared, and offers Export first."""

    template = "clearing"
    title = words.CLEARING


def _figures_view(figures: dict[str, str]) -> View:
    tiles = ({"name": text(name), "figure": text(figure)} for name, figure in figures.items())
    return {
        "figures": {**items(tiles), "data-long": max(map(len, figures.values())) >= LONG_FIGURE}
    }


def _game_view(result: Result, best: BestResult, state: State) -> View:
    name = names.facts(policy_of(result.deal).name, names.house_rules(result.rules))
    return {
        "game": {"data-won": result.won},
        "outcome": icon("check" if result.won else "cross"),
        "name": text(name),
        "rating": {
            **shown(best.won),
            "data-earned": best.stars,
            "data-awaited": best.awaits_star,
            "aria-label": stars.count(best),
        },
        "facts": text(words.facts(result, timer=state.settings.timer)),
        "review": {
            **shown(result.won and state.records.has_moves(result)),
            "data-value": result.id,
            "aria-label": say(words.REVIEW, deal=name),
            "title": say(words.REVIEW, deal=name),
        },
        "replay": {"data-value": result.id, "title": say(words.REPLAY, deal=name)},
    }


def _trend_view(wins: Sequence[BestResult]) -> View:
    """Each win has its place from the start, and its point once its par is in."""
    known = [(at, win, over) for at, win in enumerate(wins) if (over := win.over_par) is not None]
    figures = [over for *_, over in known]
    top = max([LEAST_TREND_TOP, *figures])
    points = [
        (round(100 * (at + 0.5) / len(wins), 1), round(100 - 100 * over / top, 1), win.stars)
        for at, win, over in known
    ]
    return {
        "trend": shown(wins),
        "trend-chart": {
            "aria-label": words.trend_chart(figures),
            "--leeway": round(LEEWAY / top, 3),
        },
        "trend-top": text(f"+{formats().number(top)}"),
        "trend-line": {"points": " ".join(f"{x},{y}" for x, y, _ in points)},
        "trend-points": items(
            {"point": {"--across": f"{x}%", "--down": f"{y}%", "data-close": earned == MOST_STARS}}
            for x, y, earned in points
        ),
        "trend-words": text(words.trend(figures)),
    }


def _slips_view(slips: Sequence[int]) -> View:
    """A bar for each game, or in a longer history for each few. The latest bar is always whole."""
    size = -(-len(slips) // SLIP_BARS) or 1
    ends = reversed(range(len(slips), 0, -size))
    means = [words.mean(slips[max(end - size, 0) : end]) for end in ends]
    top = max([1, *means])
    bars = (
        {"bar": {"--share": round(mean / top, 3)}, "figure": text(words.tenths(mean))}
        for mean in means
    )
    return {
        "slips": shown(slips),
        "slip-bars": {**items(bars), "aria-label": words.slip_chart(means)},
        "slip-scale": text(words.slip_scale(size)),
        "slip-words": text(words.slip_trend(slips)),
    }


def _chart_view(recent: list[Result]) -> View:
    top = max((result.score for result in recent), default=0) or 1
    bars = (
        {"bar": {"data-won": result.won, "--share": round(result.score / top, 3)}}
        for result in reversed(recent)
    )
    chart = {**items(bars), "aria-label": words.chart(recent)}
    return {"chart": chart, "chart-top": text(formats().number(top))}
