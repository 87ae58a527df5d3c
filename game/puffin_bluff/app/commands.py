"""The command table: for each intent, where it applies, what it does, and when it is enabled.

The first row that fits is carried out, and a control is enabled exactly when some row fits.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from puffin_bluff.app import dealing
from puffin_bluff.app import intents as do
from puffin_bluff.app.coach import hints, notices, review
from puffin_bluff.app.intents import Intent, ScreenName, Verb
from puffin_bluff.app.screens import install, morning, settings, share, transfer, win
from puffin_bluff.app.screens.calendar import CalendarScreen
from puffin_bluff.app.screens.help import Help
from puffin_bluff.app.screens.kinds import Kinds
from puffin_bluff.app.screens.menu import Menu
from puffin_bluff.app.screens.own_deal import OwnDeal
from puffin_bluff.app.screens.simple import Confirm
from puffin_bluff.app.screens.statistics import StatisticsScreen
from puffin_bluff.app.state import AtTable, Paused, Playing, Reviewing, Screen, State, Title, Won
from puffin_bluff.app.table import bubble, gestures, moves

P = ParamSpec("P")
Where = TypeVar("Where")


class Command(NamedTuple):
    verb: Verb[...]
    where: type  # a mode, or the screen on show; `object` is anywhere
    run: Callable[..., object]
    when: Callable[..., object] | None


def on(
    verb: Verb[P],
    where: type[Where],
    run: Callable[Concatenate[Where, State, P], object],
    when: Callable[Concatenate[Where, State, P], object] | None = None,
) -> Command:
    """Only so that the type checker holds each handler to its verb and to `where`."""
    return Command(verb, where, run, when)


def _path(table: AtTable, _: State) -> Screen:
    from puffin_bluff.app.screens.path import PathScreen  # The table does not wait for it.

    return PathScreen(table.game)


def _collection(*_: object) -> Screen:
    from puffin_bluff.app.screens.keepsakes import Collection  # Nor for this.

    return Collection()


_SCREENS: dict[ScreenName, Callable[[AtTable, State], Screen]] = {
    "menu": lambda table, _: Menu(table.shown_game),
    "help": lambda table, _: Help(table.shown_game.rules),
    "settings": lambda table, state: settings.SettingsScreen(table.game, state.settings),
    "calendar": lambda *_: CalendarScreen(),
    "statistics": lambda *_: StatisticsScreen(),
    "own-deal": lambda _, state: OwnDeal(state),
    "install": lambda _, state: install.Install(state),
    "kinds": lambda *_: Kinds(),
    "win": lambda table, _: win.win_screen(table.game),
    "path": _path,
    "keepsakes": _collection,
}


def _open(table: AtTable, state: State, name: ScreenName) -> None:
    state.open(_SCREENS[name](table, state))


def _nothing(*_: object) -> None:
    """For an intent that only needs what follows every handler."""


COMMANDS = (
    # The table
    on(do.TAP, Playing, gestures.tap),
    on(do.TAP_CURSOR, Playing, gestures.tap_cursor),
    on(do.ARROW, Playing, gestures.step_cursor),
    on(do.DRAW, Playing, gestures.draw),
    on(do.PRESS, Playing, gestures.press),
    on(do.COUNT_CLICKS, Playing, gestures.count_clicks),
    on(do.SLIDE, Playing, gestures.slide),
    on(do.RELEASE, Playing, gestures.release),
    on(do.CANCEL, object, _nothing),
    on(do.POINT_AT, AtTable, gestures.point_at),
    on(do.UNDO, Playing, moves.undo, lambda mode, _: mode.game.moves),
    on(do.REDO, Playing, moves.redo, lambda mode, _: mode.game.undone),
    on(do.MAGIC, Playing, moves.toggle_magic, lambda mode, _: mode.game.position.can_use_magic),
    on(do.ESCAPE, Playing, moves.put_back, lambda mode, _: mode.hand.picked or mode.hand.casting),
    on(do.PAUSE, Playing, moves.pause),
    on(do.PAUSE, Paused, moves.resume),
    on(do.SOUND, object, settings.toggle_sound),
    on(do.FULLSCREEN, object, install.fill_screen, install.can_fill_screen),
    on(do.LANDED, Won, win.celebrate),
    on(do.CELEBRATED, Won, win.end_celebration),
    # The coach
    on(do.HINT, Playing, hints.ask_for_hint),
    on(do.GO_BACK, Playing, hints.go_back, hints.can_go_back),
    on(do.RESCUE, Playing, hints.offer_magic, hints.can_rescue),
    *(on(verb, AtTable, notices.dismiss, notices.on_show) for verb in (do.DISMISS, do.ESCAPE)),
    *(on(verb, Playing, hints.dismiss) for verb in (do.DISMISS, do.ESCAPE)),
    *(on(verb, Reviewing, review.close) for verb in (do.DISMISS, do.ESCAPE)),
    on(do.FOLD, AtTable, bubble.toggle_fold),
    on(do.REVIEW, Playing, review.begin),
    on(do.REVIEW, Won, review.begin),
    on(do.REVIEW_STEP, Reviewing, review.step, review.can_step),
    on(do.SCRUB, Reviewing, review.scrub),
    on(do.NEXT_TURN, Reviewing, review.go_to_turning_point, review.has_turning_point),
    on(do.ARROW, Reviewing, review.step_by_arrow),
    on(do.WATCH, Reviewing, review.ask_for_solution, review.can_solve),
    on(do.WATCH_SHORTEST, Won, review.watch_shortest, review.shortest_win),
    on(do.AUTOPLAY, Reviewing, review.stop_autoplay, lambda mode, _: mode.review.autoplay),
    on(do.AUTOPLAY, Reviewing, review.autoplay, lambda mode, _: mode.review.next_move),
    on(do.AUTOPLAY_STEP, Reviewing, review.stop_autoplay, lambda _, state: state.screen),
    on(do.AUTOPLAY_STEP, Reviewing, review.autoplay, lambda mode, _: mode.review.autoplay),
    on(
        do.LEAVE_SOLUTION,
        Reviewing,
        lambda mode, _: mode.review.leave_solution(),
        review.shows_own_solution,
    ),
    on(do.PLAY_ON, Reviewing, review.play_on, review.can_play_on),
    on(
        do.PLAY_ON,
        Reviewing,
        dealing.play_solved_deal,
        lambda *mode: not review.is_of_own_game(*mode),
    ),
    # Dealing
    on(do.DEAL, Title, dealing.leave_title),
    on(do.LINK, object, dealing.follow_link),
    on(do.NEW_DEAL, AtTable, dealing.new_deal),
    on(do.DEAL_KIND, AtTable, dealing.deal_kind),
    on(do.RESTART, Playing, dealing.ask_to_restart),
    on(do.RESTART, Won, dealing.ask_to_restart),
    on(do.RESTART, Reviewing, dealing.ask_to_restart, review.is_of_own_game),
    on(do.TODAY, AtTable, dealing.open_today),
    on(do.DAY, AtTable, dealing.open_day, dealing.is_out),
    on(do.PUZZLE, object, dealing.open_puzzle, dealing.is_reached),
    on(do.ORDINARY, AtTable, dealing.back_to_ordinary, dealing.is_away),
    on(do.SPARE, AtTable, dealing.take_up_spare, lambda _, s: s.world.records.spare_games()),
    on(do.REPLAY, StatisticsScreen, dealing.replay),
    on(do.PLAY_OWN, OwnDeal, dealing.play_own),
    on(do.SOLVE_OWN, OwnDeal, dealing.solve_own),
    on(do.WRITE_OWN, OwnDeal, OwnDeal.write),
    on(do.ADD_RANK, OwnDeal, OwnDeal.add, OwnDeal.can_add),
    on(do.TAKE_BACK, OwnDeal, OwnDeal.take_back, OwnDeal.has_text),
    on(do.CLEAR_OWN, OwnDeal, OwnDeal.clear, OwnDeal.can_clear),
    on(do.REVERSE_STOCK, OwnDeal, OwnDeal.reverse_stock),
    on(do.CHOOSE, OwnDeal, OwnDeal.choose, OwnDeal.can_choose),
    on(do.CONFIRM, Confirm, dealing.confirm),
    on(do.KEEP, Confirm, dealing.keep),
    # Screens
    on(do.BRING_HISTORY, object, lambda _, state: state.open(transfer.Transfer())),
    on(do.OPEN, AtTable, _open, lambda mode, _, name: name != "win" or isinstance(mode, Won)),
    on(do.BACK, Screen, lambda _, state: state.screens.pop()),
    on(do.CLOSE, Screen, lambda _, state: state.screens.clear()),
    on(do.CHOOSE, settings.SettingsScreen, settings.choose),
    on(do.FILTER, StatisticsScreen, StatisticsScreen.choose),
    on(do.TURN_MONTH, CalendarScreen, CalendarScreen.turn, CalendarScreen.can_turn),
    on(do.SHELVE, AtTable, settings.shelve, settings.is_found),
    on(do.SHARE, AtTable, share.share),
    on(do.SHARED, object, lambda _, state, *link: state.open(share.SharedLink(*link))),
    on(do.INSTALL, install.Install, install.Install.accept),
    on(do.EXPORT, object, transfer.export),
    on(do.IMPORT, object, transfer.choose_file),
    on(do.IMPORTED, object, lambda _, state, outcome: state.open(transfer.Transfer(outcome))),
    # The browser
    on(do.VISIBLE, object, morning.set_visible),
    on(do.REFRESH, object, _nothing),
)

_BY_VERB = {verb: [row for row in COMMANDS if row.verb is verb] for verb in do.VERBS.values()}


def is_for_play(intent: Intent) -> bool:
    return any(command.where is Playing for command in _BY_VERB[intent.verb])


def find(state: State, intent: Intent) -> Callable[[], Any] | None:
    """What `intent` would do now; None if it is disabled."""
    for command in _BY_VERB[intent.verb]:
        subject = state.screen if issubclass(command.where, Screen) else state.mode
        arguments = (subject, state, *intent.arguments)
        if isinstance(subject, command.where) and (not command.when or command.when(*arguments)):
            return partial(command.run, *arguments)
    return None
