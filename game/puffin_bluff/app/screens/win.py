"""A win: the celebration, and the screen with its stars and the score item by item."""

from importlib import import_module

from puffin_bluff.app.screens.companions import companions_view
from puffin_bluff.app.state import Screen, State, Won
from puffin_bluff.app.table.stars import best_of_deal, best_of_game
from puffin_bluff.app.view import View, items, note, shown, text
from puffin_bluff.describe import daily, names, results, stars
from puffin_bluff.engine.scoring import score
from puffin_bluff.play.calendar import Daily
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS
from puffin_bluff.words import formats


class WinScreen(Screen):
    """What the screens of a win have in common."""

    shows_today = is_between_games = True

    def __init__(self, state: State) -> None:
        self._game, self.title = state.table.game, state.table.policy.wording.won
        # Otherwise the verdict is read only once, as the name of the buttons' group.
        self._awaits_star = best_of_game(self._game, state).awaits_star
        if state.table.policy.tells_idea:
            state.fetch_tables()

    def _story_view(self, state: State, today: Daily) -> View:
        win = best_of_game(self._game, state)
        return {
            "scene": {"data-earned": win.stars, "data-on-par": win.over_par == 0},
            "stars": items(
                {"star": {"data-unlit": n > win.stars, "data-awaited": win.awaits_star}}
                for n in range(1, MOST_STARS + 1)
            ),
            "deal": text(state.table.policy.name),
            "verdict": {"role": "status" if self._awaits_star else None},
            "headline": text(stars.headline(win)),
            "outlook": text(_outlook(self._game, state)),
            "unsaved": shown(state.records.has_unsaved),
            "today": shown(not today.is_won),
            "today-streak": note(daily.streak(today.streak)),
        }


class Win(WinScreen):
    """Beside New deal and More it has one button: today's deal until that is won, then Share."""

    template = "win"

    def view(self, state: State) -> View:
        game, policy, today = self._game, state.table.policy, state.records.daily(state.today)
        remark, keepsake = policy.remark(game, state)
        wins = state.records.wins_of_day(policy.day) if policy.day else {}
        remark = f"{daily.all_three(wins)} {remark}".strip()
        if policy.day == state.today:  # Then it has a tile.
            today = today._replace(is_won=True)
        effort = results.effort(game, timer=state.settings.timer and policy.is_scored)
        return {
            **self._story_view(state, today),
            "race": note(names.facts(*stars.race(game, best_of_game(game, state)))),
            "effort": text(names.facts(names.house_rules(game.rules), effort)),
            "bill": shown(policy.is_scored),
            "parts": items(
                {"name": text(name), "points": text(points)}
                for name, points in results.score_items(game).items()
            ),
            "total": text(formats().number(score(game.position).total)),
            "note": {**note(remark), "data-found": bool(keepsake)},
            "find": {**shown(keepsake), "data-keepsake": keepsake},
            **companions_view(state, policy.day, game.deal.kind),
            "share": shown(today.is_won),
        }


def win_screen(state: State) -> Screen:
    """The policy names its module, which is loaded only now."""
    table = state.table
    is_first = isinstance(table, Won) and table.is_first
    name = (is_first and table.policy.finale(state.records)) or table.policy.win_screen
    screen: type[WinScreen] = getattr(import_module(f"{__package__}.{name}"), name.capitalize())
    return screen(state)


def announce_stars(won: Won, state: State) -> None:
    """Unless the win screen is about to."""
    if won.celebrating:
        return
    win = best_of_game(won.game, state)
    race = stars.race(won.game, win) if won.policy.is_scored and win.puffin is not None else ()
    state.announce(stars.headline(win), _outlook(won.game, state), ", ".join(race))


def celebrate(won: Won, state: State) -> None:
    state.effects.append(lambda device: device.keep_storage())
    announce_stars(won, state)
    if won.celebrating:
        state.animate("win")


def end_celebration(won: Won, state: State) -> None:
    if won.celebrating and not state.screen:
        state.open(win_screen(state))
    won.celebrating = False


def _outlook(game: Game, state: State) -> str:
    seen = state.records.has_seen_solved(game.deal.key)
    win, best = best_of_game(game, state), best_of_deal(game, state)
    return stars.outlook(game, win, best, state.table.policy.wording, seen=seen)
