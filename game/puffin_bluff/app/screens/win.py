"""A win: the celebration, and the screen with its stars and the score item by item."""

from importlib import import_module

from puffin_bluff.app import intents
from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.table.stars import best_of_deal, best_of_game, watching_costs_stars
from puffin_bluff.app.view import View, enabled, items, note, shown, text
from puffin_bluff.describe import daily, names, results, stars
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.calendar import Daily
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS, NO_PAR
from puffin_bluff.words import formats


class WinScreen(Screen):
    """What the screens of a win have in common."""

    shows_today = is_between_games = True

    def __init__(self, state: State, just_won: bool) -> None:
        self._game, self._just_won = state.table.game, just_won
        self._has_awaited_par = best_of_game(self._game, state).par is None

    def _story_view(self, state: State, today: Daily) -> View:
        win = best_of_game(self._game, state)
        return {
            "scene": {"data-earned": win.stars, "data-on-par": win.over_par == 0},
            "stars": items(
                {"star": {"data-unlit": n > win.stars, "data-awaited": win.awaits_par}}
                for n in range(1, MOST_STARS + 1)
            ),
            "deal": text(state.table.policy.name),
            "par": text(stars.par(win)),
            "headline": text(stars.headline(win)),
            "outlook": text(_outlook(self._game, state)),
            "unsaved": shown(state.records.has_unsaved),
            "today": shown(not today.is_won),
            "today-streak": note(daily.streak(today.streak)),
        }

    def _can_be_bettered(self, state: State) -> bool:
        best = best_of_deal(self._game, state)
        is_open = best.stars < MOST_STARS and best.par != NO_PAR
        return is_open and not state.records.has_seen_solved(self._game.deal.key)


class Win(WinScreen):
    template = "win"
    title = results.DEAL_WORDING.won

    def arrivals(self, state: State) -> int:
        """Par may arrive while the screen is open, and bring a button with it."""
        return int(self._has_awaited_par and best_of_game(self._game, state).par is not None)

    def view(self, state: State) -> View:
        game, records, policy = self._game, state.records, state.table.policy
        remark, keepsake = policy.remark(game, state)
        effort = results.effort(game, timer=state.settings.timer and policy.is_scored)
        return {
            **self._story_view(state, records.daily(state.today)),
            "effort": text(names.facts(names.house_rules(game.rules), effort)),
            "bill": shown(policy.is_scored),
            "parts": items(
                {"name": text(name), "points": text(points)}
                for name, points in results.score_items(game).items()
            ),
            "total": text(formats().number(score(game.position).total)),
            "note": {**note(remark), "data-found": bool(keepsake)},
            "find": {**shown(keepsake), "data-keepsake": keepsake},
            **kind_button_view(state),
            "replay": shown(policy.has_own_place and not self._just_won),
            **self._next_steps_view(state),
        }

    def _next_steps_view(self, state: State) -> View:
        """Whatever had room while par was awaited keeps it, so that no other button moves."""
        best, can_better = best_of_deal(self._game, state), self._can_be_bettered(state)
        warns = best.par != NO_PAR and watching_costs_stars(self._game, state)
        return {
            "next-steps": shown(best.par != NO_PAR or self._has_awaited_par),
            "try": shown(can_better and best.par),
            "watch": {
                **enabled(state.allows(intents.WATCH_SHORTEST())),
                "aria-describedby": warns and "win-warning",
            },
            "warning": {**shown(warns or self._has_awaited_par), "data-void": not warns},
        }


def win_screen(state: State, *, just_won: bool = False) -> Screen:
    """The policy names its module, which is loaded only now."""
    name = state.table.policy.win_screen
    screen: type[WinScreen] = getattr(import_module(f"{__package__}.{name}"), name.capitalize())
    return screen(state, just_won)


def announce_stars(won: Won, state: State) -> None:
    state.announce(stars.headline(best_of_game(won.game, state)), _outlook(won.game, state))


def celebrate(won: Won, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    announce_stars(won, state)
    if won.celebrating:
        state.animate("win")


def end_celebration(won: Won, state: State) -> None:
    if won.celebrating and not state.screen:
        state.open(win_screen(state, just_won=True))
    won.celebrating = False


def _outlook(game: Game, state: State) -> str:
    seen = state.records.has_seen_solved(game.deal.key)
    win, best = best_of_game(game, state), best_of_deal(game, state)
    return stars.outlook(game, win, best, state.table.policy.wording, seen=seen)
