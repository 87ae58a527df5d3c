"""A win: the celebration, and the screen with its stars and the score item by item."""

from importlib import import_module

from puffin_bluff.app import intents
from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.screens.win_parts import (
    WinScreen,
    can_be_bettered,
    outlook,
    story_view,
    today_view,
)
from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.table.stars import best_of_deal, best_of_game, watching_costs_stars
from puffin_bluff.app.view import Allows, View, enabled, items, note, shown, text
from puffin_bluff.describe import names, results, stars
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import NO_PAR
from puffin_bluff.policies import policy_of
from puffin_bluff.words import formats


class Win(WinScreen):
    template = "win"
    title = results.DEAL_WORDING.won
    _has_awaited_par = False

    def follow_par(self, state: State) -> None:
        """Par may arrive while the screen is open, and bring a button with it."""
        is_awaited = best_of_game(self._game, state).par is None
        self._has_awaited_par |= is_awaited
        self.arrivals = int(self._has_awaited_par and not is_awaited)

    def view(self, state: State, allows: Allows) -> View:
        game, records, policy = self._game, state.world.records, policy_of(self._game.deal)
        remark, keepsake = policy.remark(game, records, state.today)
        effort = results.effort(game, timer=state.settings.timer and policy.is_scored)
        return {
            **story_view(game, state),
            "effort": text(names.facts(names.house_rules(game.rules), effort)),
            "bill": shown(policy.is_scored),
            "parts": items(
                {"name": text(name), "points": text(points)}
                for name, points in results.score_items(game).items()
            ),
            "total": text(formats().number(score(game.position).total)),
            "note": {**note(remark), "data-found": bool(keepsake)},
            "find": {**shown(keepsake), "data-keepsake": keepsake},
            **today_view(records.daily(state.today)),
            **kind_button_view(state),
            "replay": shown(policy.has_own_place and not self._just_won),
            **self._next_steps_view(state, allows),
        }

    def _next_steps_view(self, state: State, allows: Allows) -> View:
        """Whatever had room while par was awaited keeps it, so that no other button moves."""
        best, can_better = best_of_deal(self._game, state), can_be_bettered(self._game, state)
        warns = best.par != NO_PAR and watching_costs_stars(self._game, state)
        return {
            "next-steps": shown(best.par != NO_PAR or self._has_awaited_par),
            "try": shown(can_better and best.par),
            "watch": {
                **enabled(allows(intents.WATCH_SHORTEST())),
                "aria-describedby": warns and "win-warning",
            },
            "warning": {**shown(warns or self._has_awaited_par), "data-void": not warns},
        }


def win_screen(game: Game, *, just_won: bool = False) -> Screen:
    """The policy names its module, which is loaded only now."""
    name = policy_of(game.deal).win_screen
    screen: type[WinScreen] = getattr(import_module(f"{__package__}.{name}"), name.capitalize())
    return screen(game, just_won)


def announce_stars(won: Won, state: State) -> None:
    state.announce(stars.headline(best_of_game(won.game, state)), outlook(won.game, state))


def celebrate(won: Won, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    announce_stars(won, state)
    if won.celebrating:
        state.animate("win")


def end_celebration(won: Won, state: State) -> None:
    if won.celebrating and not state.screen:
        state.open(win_screen(won.game, just_won=True))
    won.celebrating = False
