"""A win: the celebration, and the screen with its stars and the score item by item."""

from puffin_bluff.app import intents
from puffin_bluff.app.screens.kinds import kind_button_view
from puffin_bluff.app.screens.win_parts import can_be_bettered, outlook, story_view, today_view
from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.table.stars import best_of_deal, best_of_game, watching_costs_stars
from puffin_bluff.app.view import Allows, View, enabled, items, note, shown, text
from puffin_bluff.describe import names, results, stars
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import earned_by
from puffin_bluff.play.stars import NO_PAR
from puffin_bluff.words import formats, phrase


class Win(Screen):
    template = "win"
    title = phrase("You won!")
    shows_today = is_between_games = True

    def __init__(self, game: Game, *, just_won: bool = False) -> None:
        self._game = game
        self._just_won = just_won
        self._has_awaited_par = False

    def follow_par(self, state: State) -> None:
        """Par may arrive while the screen is open, and bring a button with it."""
        is_awaited = best_of_game(self._game, state).par is None
        self._has_awaited_par |= is_awaited
        self.arrivals = int(self._has_awaited_par and not is_awaited)

    def view(self, state: State, allows: Allows) -> View:
        game, win = self._game, best_of_game(self._game, state)
        records = state.world.records
        today = records.daily(state.today)
        day = None if game.practice else game.day
        keepsake = earned_by(day, records.history.daily_wins()) if day else None
        remark = results.remark(game, today.streak if day else 0, keepsake)
        effort = results.effort(game, timer=state.settings.timer)
        return {
            **story_view(game, state),
            "deal": text(names.deal(game.deal)),
            "effort": text(names.facts(names.house_rules(game.rules), effort)),
            "par": text(stars.par(win)),
            "parts": items(
                {"name": text(name), "points": text(points)}
                for name, points in results.score_items(game).items()
            ),
            "total": text(formats().number(score(game.position).total)),
            "note": {**note(remark), "data-found": bool(keepsake)},
            "find": {**shown(keepsake), "data-keepsake": keepsake},
            **today_view(today),
            **kind_button_view(state),
            "replay": shown(game.day and not self._just_won),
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
    if not game.puzzle:
        return Win(game, just_won=just_won)
    from puffin_bluff.app.screens.solved import Solved  # The table does not wait for the path.

    return Solved(game, game.puzzle)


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
