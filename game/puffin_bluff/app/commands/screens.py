"""The commands that deal, or that open a screen or belong to one."""

from collections.abc import Callable

from puffin_bluff.app import dealing
from puffin_bluff.app import intents as do
from puffin_bluff.app.coach import review
from puffin_bluff.app.commands.row import on
from puffin_bluff.app.intents import ScreenName
from puffin_bluff.app.screens import fetching, install, restart, settings, share, transfer, win
from puffin_bluff.app.screens.calendar import CalendarScreen, is_out
from puffin_bluff.app.screens.help import Help
from puffin_bluff.app.screens.kinds import Kinds, is_on_offer
from puffin_bluff.app.screens.menu import Menu
from puffin_bluff.app.screens.more import More
from puffin_bluff.app.screens.own_deal import OwnDeal
from puffin_bluff.app.screens.searching import Searching
from puffin_bluff.app.screens.simple import Confirm, Watching, ask_to_watch
from puffin_bluff.app.screens.statistics import Clearing, StatisticsScreen
from puffin_bluff.app.screens.steps import Steps
from puffin_bluff.app.state import AtTable, Following, Reviewing, Screen, State, Title, Won


def _path(_: State) -> Screen:
    from puffin_bluff.app.screens.path import PathScreen  # A first deal does not wait for it.

    return PathScreen()


def _keepsakes(_: State) -> Screen:
    from puffin_bluff.app.screens.keepsakes import Collection  # Nor for this.

    return Collection()


_SCREENS: dict[ScreenName, Callable[[State], Screen]] = {
    "menu": lambda _: Menu(),
    "help": lambda _: Help(),
    "settings": settings.SettingsScreen,
    "calendar": lambda _: CalendarScreen(),
    "statistics": lambda _: StatisticsScreen(),
    "own-deal": OwnDeal,
    "install": install.Install,
    "kinds": lambda _: Kinds(),
    "win": win.win_screen,
    "path": _path,
    "keepsakes": _keepsakes,
    "clearing": lambda _: Clearing(),
    "more": lambda _: More(),
    "steps": Steps,
}
_ONLY_IN: dict[ScreenName, type] = {"win": Won, "steps": Following}


def _open(_: AtTable, state: State, name: ScreenName) -> None:
    state.open(_SCREENS[name](state))


COMMANDS = (
    # Dealing
    on(do.DEAL, Title, dealing.leave_title),
    on(do.LINK, object, dealing.follow_link),
    on(do.NEW_DEAL, AtTable, dealing.new_deal),
    on(do.DEAL_KIND, AtTable, dealing.deal_kind, is_on_offer),
    on(do.TODAY, AtTable, dealing.open_today),
    on(do.DAY, AtTable, dealing.open_day, is_out),
    on(do.PUZZLE, object, dealing.open_puzzle, dealing.is_reached),
    on(do.NEXT_PUZZLE, AtTable, dealing.next_puzzle),
    on(do.FETCHED, object, fetching.go_on),
    on(do.STILL_FETCHING, object, fetching.show_sign),
    on(do.ORDINARY, AtTable, dealing.back_to_ordinary, dealing.is_away),
    on(do.SPARE, AtTable, dealing.take_up_spare, lambda _, s: s.records.spare_games()),
    on(do.REPLAY, StatisticsScreen, dealing.replay),
    on(do.PLAY_OWN, OwnDeal, dealing.play_own),
    on(do.SOLVE_OWN, OwnDeal, dealing.solve_own),
    on(do.WRITE_OWN, OwnDeal, OwnDeal.write),
    on(do.ADD_RANK, OwnDeal, OwnDeal.add, OwnDeal.can_add),
    on(do.PAD_ONWARD, OwnDeal, OwnDeal.go_on, OwnDeal.can_go_on),
    on(do.PAD_PLACE, OwnDeal, OwnDeal.choose_place, OwnDeal.can_choose_place),
    on(do.TAKE_BACK, OwnDeal, OwnDeal.take_back, OwnDeal.can_take_back),
    on(do.CHOOSE_PASS, OwnDeal, OwnDeal.choose_pass),
    on(do.CHOOSE_GOAL, OwnDeal, OwnDeal.choose_goal),
    *(on(verb, Searching, dealing.end_search) for verb in (do.READY, do.STOP)),
    on(do.GO_TO_STEP, Steps, Steps.go_to),
    on(do.PLAY_ON, Following, dealing.play_shown_deal),
    on(do.CLEAR_OWN, OwnDeal, OwnDeal.clear, OwnDeal.can_clear),
    on(do.REVERSE_STOCK, OwnDeal, OwnDeal.reverse_stock),
    on(do.CHOOSE, OwnDeal, OwnDeal.choose, OwnDeal.can_choose),
    on(do.CONFIRM, Confirm, dealing.confirm),
    on(do.KEEP, Confirm, dealing.keep),
    on(do.CONFIRM, restart.Restart, restart.restart),
    on(do.KEEP, restart.Restart, lambda _, state: state.screens.clear()),
    on(do.PLAY_ON, Reviewing, review.play_on, review.can_play_on),
    on(do.PLAY_ON, Reviewing, dealing.play_shown_deal, lambda m, _: m.shown_game is not m.game),
    on(do.CONFIRM, Clearing, dealing.clear_history),
    # Review
    on(do.REVIEW_WIN, StatisticsScreen, review.see_past_win),
    on(do.WATCH, Reviewing, ask_to_watch, review.can_solve),
    on(do.CONFIRM, Watching, Watching.accept),
    # A win
    on(do.LANDED, Won, win.celebrate),
    on(do.STARS_FOUND, Won, win.announce_stars),
    on(do.CELEBRATED, Won, win.end_celebration),
    # Screens
    on(do.BRING_HISTORY, object, lambda _, state: state.open(transfer.Transfer())),
    on(do.OPEN, AtTable, _open, lambda mode, _, name: isinstance(mode, _ONLY_IN.get(name, object))),
    on(do.PICK, More, More.pick, More.can_pick),
    on(do.BACK, Screen, lambda _, state: state.screens.pop()),
    on(do.CLOSE, Screen, lambda _, state: state.screens.clear()),
    on(do.CHOOSE, settings.SettingsScreen, settings.SettingsScreen.choose),
    on(do.LANGUAGE_FAILED, object, settings.take_back_language),
    on(do.FILTER, StatisticsScreen, StatisticsScreen.choose),
    on(do.TURN_MONTH, CalendarScreen, CalendarScreen.turn, CalendarScreen.can_turn),
    on(do.CHOOSE_GAME, CalendarScreen, CalendarScreen.choose),
    on(do.SHELVE, AtTable, settings.shelve, settings.is_found),
    on(do.SHARE, AtTable, share.share),
    on(do.SHARED, object, lambda _, state, *link: state.open(share.SharedLink(*link))),
    on(do.INSTALL, install.Install, install.Install.accept),
    on(do.EXPORT, object, transfer.export),
    on(do.IMPORT, object, transfer.choose_file),
    on(do.IMPORTED, object, lambda _, state, outcome: state.open(transfer.Transfer(outcome))),
    on(do.SOUND, object, settings.toggle_sound),
)
