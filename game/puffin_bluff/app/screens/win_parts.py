"""What the screens of a win have in common."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.table.stars import best_of_deal, best_of_game
from puffin_bluff.app.view import View, items, note, shown, text
from puffin_bluff.describe import daily, stars
from puffin_bluff.play.calendar import Daily
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS, NO_PAR
from puffin_bluff.policies import policy_of


class WinScreen(Screen):
    shows_today = is_between_games = True

    def __init__(self, game: Game, just_won: bool) -> None:
        self._game, self._just_won = game, just_won


def story_view(game: Game, state: State) -> View:
    win = best_of_game(game, state)
    return {
        "scene": {"data-earned": win.stars, "data-on-par": win.over_par == 0},
        "stars": items(
            {"star": {"data-unlit": n > win.stars, "data-awaited": win.awaits_par}}
            for n in range(1, MOST_STARS + 1)
        ),
        "deal": text(policy_of(game.deal).name),
        "par": text(stars.par(win)),
        "headline": text(stars.headline(win)),
        "outlook": text(outlook(game, state)),
        "unsaved": shown(state.world.records.has_unsaved),
    }


def today_view(today: Daily) -> View:
    return {"today": shown(not today.is_won), "today-streak": note(daily.streak(today.streak))}


def outlook(game: Game, state: State) -> str:
    seen_solved = state.world.records.has_seen_solved(game.deal.key)
    win, best = best_of_game(game, state), best_of_deal(game, state)
    return policy_of(game.deal).outlook(game, win, best, seen_solved=seen_solved)


def can_be_bettered(game: Game, state: State) -> bool:
    best = best_of_deal(game, state)
    is_open = best.stars < MOST_STARS and best.par != NO_PAR
    return is_open and not state.world.records.has_seen_solved(game.deal.key)
