"""A win: the celebration, and the screen with its stars and the score item by item."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.table.standing import best_of_deal, standing_of
from puffin_bluff.app.view import Allows, View, enabled, items, note, shown, text
from puffin_bluff.describe import names, results, stars
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS, NO_PAR
from puffin_bluff.words import formats, phrase


class Win(Screen):
    template = "win"
    title = phrase("You won!")

    def __init__(self, game: Game, *, just_won: bool = False) -> None:
        self._game = game
        self._just_won = just_won
        self._has_awaited_par = False

    def follow_par(self, state: State) -> None:
        """Par may arrive while the screen is open, and bring a button with it."""
        is_awaited = standing_of(self._game, state).par is None
        self._has_awaited_par |= is_awaited
        self.arrivals = int(self._has_awaited_par and not is_awaited)

    def view(self, state: State, allows: Allows) -> View:
        game, win = self._game, standing_of(self._game, state)
        streak = state.world.records.calendar(state.today).streak if game.day else 0
        effort = results.effort(game, timer=state.settings.timer)
        return {
            "scene": {"data-earned": win.stars, "data-on-par": win.over_par == 0},
            "stars": items(
                {"star": {"data-unlit": n > win.stars, "data-awaited": win.awaits_par}}
                for n in range(1, MOST_STARS + 1)
            ),
            "headline": text(stars.headline(win)),
            "outlook": text(_outlook(game, state)),
            "deal": text(names.deal(game.deal)),
            "effort": text(names.facts(names.house_rules(game.rules), effort)),
            "par": text(stars.par(win)),
            "parts": items(
                {"name": text(name), "points": text(points)}
                for name, points in results.score_items(game).items()
            ),
            "total": text(formats().number(score(game.position).total)),
            "note": note(results.remark(game, streak)),
            "unsaved": shown(state.world.records.has_unsaved),
            **kind_button_view(state),
            "replay": shown(game.day and not self._just_won),
            **self._next_steps_view(state, allows),
        }

    def _next_steps_view(self, state: State, allows: Allows) -> View:
        """Whatever had room while par was awaited keeps it, so that no other button moves."""
        game, best = self._game, best_of_deal(self._game, state)
        is_open = best.stars < MOST_STARS and best.par != NO_PAR
        can_better = is_open and not state.world.records.has_seen_solved(game.deal.cards)
        return {
            "next-steps": shown(best.par != NO_PAR or self._has_awaited_par),
            "try": shown(can_better and best.par),
            "watch": {
                **enabled(allows(intents.WATCH_SHORTEST())),
                "aria-describedby": can_better and "win-warning",
            },
            "warning": {**shown(can_better or self._has_awaited_par), "data-void": not can_better},
        }


def announce_stars(won: Won, state: State) -> None:
    state.announce(stars.headline(standing_of(won.game, state)), _outlook(won.game, state))


def celebrate(won: Won, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    announce_stars(won, state)
    if won.celebrating:
        state.animate("win")


def end_celebration(won: Won, state: State) -> None:
    if won.celebrating and not state.screen:
        state.open(Win(won.game, just_won=True))
    won.celebrating = False


def _outlook(game: Game, state: State) -> str:
    seen_solved = state.world.records.has_seen_solved(game.deal.cards)
    win, best = standing_of(game, state), best_of_deal(game, state)
    return stars.outlook(win, best, seen_solved=seen_solved)
