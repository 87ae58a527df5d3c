"""The commands of the table and the coach."""

from puffin_bluff.app import intents as do
from puffin_bluff.app.coach import following, hints, notices, review, showing
from puffin_bluff.app.commands.row import on
from puffin_bluff.app.screens import install, morning, restart
from puffin_bluff.app.state import AtTable, Following, Paused, Playing, Reviewing, Showing, Won
from puffin_bluff.app.table import bubble, gestures, moves, tally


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
    on(do.TALLY, AtTable, tally.toggle, tally.can_open),
    on(do.ESCAPE, AtTable, tally.close, tally.is_open),
    on(do.PAUSE, Playing, moves.pause),
    on(do.PAUSE, Paused, moves.resume),
    on(do.RESTART, Playing, restart.ask),
    on(do.RESTART, Won, restart.ask),
    on(do.RESTART, Reviewing, restart.ask, review.is_of_own_game),
    on(do.FULLSCREEN, object, install.fill_screen, install.can_fill_screen),
    # The coach
    on(do.HINT, Playing, hints.ask_for_hint),
    on(do.GO_BACK, Playing, hints.go_back, hints.moves_since_slip),
    on(do.RESCUE, Playing, hints.offer_magic, hints.can_rescue),
    *(on(verb, AtTable, notices.dismiss, notices.on_show) for verb in (do.DISMISS, do.ESCAPE)),
    *(on(verb, Playing, hints.dismiss) for verb in (do.DISMISS, do.ESCAPE)),
    *(on(verb, Reviewing, review.close) for verb in (do.DISMISS, do.ESCAPE)),
    *(on(verb, Showing, showing.close) for verb in (do.DISMISS, do.ESCAPE)),
    *(on(verb, Following, following.close) for verb in (do.DISMISS, do.ESCAPE)),
    on(do.REVIEW_STEP, Following, following.step, following.can_step),
    on(do.ARROW, Following, following.step_by_arrow),
    on(do.SHOW_ME, Playing, showing.begin, showing.can_begin),
    on(do.SHOW_ME, Reviewing, showing.begin, showing.can_begin),
    on(do.REVIEW_STEP, Showing, showing.step, showing.can_step),
    on(do.ARROW, Showing, showing.step_by_arrow),
    on(do.FOLD, AtTable, bubble.toggle_fold),
    on(do.REVIEW, Playing, review.begin),
    on(do.REVIEW, Won, review.begin),
    on(do.REVIEW_STEP, Reviewing, review.step, review.can_step),
    on(do.SCRUB, Reviewing, review.scrub),
    on(do.NEXT_TURN, Reviewing, review.go_to_turning_point, review.has_turning_point),
    on(do.ARROW, Reviewing, review.step_by_arrow),
    on(do.WATCH_SHORTEST, Won, review.watch_shortest, lambda won, _: won.game.shortest_win),
    on(do.WATCH_PUFFIN, Won, review.watch_puffin, lambda won, _: won.game.puffins_game),
    on(do.AUTOPLAY, Reviewing, review.stop_autoplay, lambda mode, _: mode.review.autoplay),
    on(do.AUTOPLAY, Reviewing, review.autoplay, lambda mode, _: mode.review.next_move),
    on(do.AUTOPLAY_STEP, Reviewing, review.stop_autoplay, lambda _, state: state.screen),
    on(do.AUTOPLAY_STEP, Reviewing, review.autoplay, lambda mode, _: mode.review.autoplay),
    on(do.LEAVE_SOLUTION, Reviewing, review.leave_solution, review.shows_own_solution),
    # The browser
    on(do.VISIBLE, object, morning.set_visible),
    on(do.REFRESH, object, _nothing),
)
