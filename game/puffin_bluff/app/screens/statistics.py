"""Statistics, the chart of recent results, and recent games to replay."""

from puffin_bluff.app import words
from puffin_bluff.app.dealer import Dealer
from puffin_bluff.app.dialogs import Intents, Screen
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import View, choices, icon, items, shown, text, text_or_hidden
from puffin_bluff.engine.grammar import counted
from puffin_bluff.engine.rules import RULE_SETS
from puffin_bluff.records.result import Result

LISTED_GAMES = 10
_FILTERS = {"rules": RULE_SETS, "passes": words.PASS_NAMES, "kind": words.KIND_NAMES}
_NOTHING = "\N{EN DASH}"


class StatisticsScreen(Screen):
    template = "statistics"
    title = "Statistics"

    def __init__(self, session: Session, dealer: Dealer) -> None:
        self._session = session
        self._dealer = dealer
        self._chosen = dict.fromkeys(_FILTERS, "")
        self._listed: list[Result] = []

    def intents(self) -> Intents:
        return {"choose": self._choose, "replay": self._replay}

    def view(self) -> View:
        figures = self._session.keeper.statistics(*(pick or None for pick in self._chosen.values()))
        self._listed = figures.recent[:LISTED_GAMES]
        time = figures.best_time_ms
        shown_figures = {
            "Played": f"{figures.played:,}",
            "Won": f"{figures.won:,}",
            "Win rate": _NOTHING if figures.rate is None else f"{figures.rate:.0%}",
            "Streak": f"{figures.streak:,}",
            "Best streak": f"{figures.best_streak:,}",
            "Best score": f"{figures.best_score:,}" if figures.best_score else _NOTHING,
            "Fewest moves": str(figures.best_moves or _NOTHING),
        }
        if self._session.settings.timer:
            shown_figures["Best time"] = _NOTHING if time is None else words.duration(time)
        return {
            **{
                name: choices(name, {"": "All", **labels}, self._chosen[name])
                for name, labels in _FILTERS.items()
            },
            "figures": items(
                {"name": text(name), "figure": text(figure)}
                for name, figure in shown_figures.items()
            ),
            "in-progress": text_or_hidden(
                f"Played includes {counted(figures.in_progress, 'game')} in progress."
                if figures.in_progress
                else ""
            ),
            "no-games": shown(not figures.recent),
            "history": shown(figures.recent),
            **_chart_view(figures.recent),
            "games": items(map(self._game_view, self._listed)),
        }

    def _game_view(self, result: Result) -> View:
        name = words.deal_name(result.deal)
        facts = [_outcome(result), counted(result.move_count, "move")]
        if self._session.settings.timer:
            facts.append(words.duration(result.elapsed_ms))
        facts.append(words.short_date(result.finished_on).replace(" ", "\N{NO-BREAK SPACE}"))
        return {
            "game": {"data-won": result.won},
            "outcome": icon("check" if result.won else "cross"),
            "name": text(name),
            "facts": text(" · ".join(facts)),
            "replay": {"data-value": result.id, "title": f"Replay {name}"},
        }

    def _choose(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        self._chosen[name] = value

    def _replay(self, result_id: str) -> None:
        for result in self._listed:
            if result.id == result_id:
                game = self._session.new_game(result.deal, result.rules, practice=True)
                self._dealer.offer(game)


def _outcome(result: Result) -> str:
    if result.won:
        return "Won with help" if result.aided else "Won"
    return "Could not be won" if result.winnable is False else "Lost"


def _chart_view(recent: list[Result]) -> View:
    top = max((result.score for result in recent), default=0) or 1
    wins = sum(result.won for result in recent)
    summary = f"Scores of the last {counted(len(recent), 'game')}: {wins} won"
    bars = (
        {"bar": {"data-won": result.won, "--share": round(result.score / top, 3)}}
        for result in reversed(recent)
    )
    return {"chart": {**items(bars), "aria-label": summary}, "chart-top": text(f"{top:,}")}
