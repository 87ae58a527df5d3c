"""How the table looks: toolbar, cards, puffin and shelf."""

from collections.abc import Iterable, Sequence
from functools import cache

from puffin_bluff.app import intents
from puffin_bluff.app.state import AtTable, Following, Paused, Playing, Reviewing, Showing, State
from puffin_bluff.app.table import tally
from puffin_bluff.app.table.bubble import bubble_view
from puffin_bluff.app.table.cards import Marks, cards_view, stock_view
from puffin_bluff.app.table.moves import is_stuck
from puffin_bluff.app.table.notes import daily_view, goal_view, offers_daily
from puffin_bluff.app.table.stars import par_on_show, puffin_on_show, stars_on_show
from puffin_bluff.app.view import Properties, View, aria, enabled, icon, note, shown, text
from puffin_bluff.describe import names
from puffin_bluff.describe.table import tray_label
from puffin_bluff.engine.layouts import Layout
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.scoring import ROW_BONUSES, emptied_rows, score
from puffin_bluff.play.hand import landings
from puffin_bluff.play.spots import STOCK, TRAY, Target, turned_card

MOST_SIGNS = 20  # on the cards of a reason. More would hide the table.
_STAND_OUT = {"subject", "blamed", "avoid", "hint", "picked", "partner"}


def table_view(table: AtTable, state: State, cursor: Target) -> View:
    game, position = table.shown_game, table.shown_position
    traits, layout = position.rules.traits, position.rules.layout
    status, marks = _status(table), _marks(table, state, cursor)
    row = min(emptied_rows(position), default=len(ROW_BONUSES) - 1)  # the latest to be cleared
    return {
        "table": {
            "data-status": status,
            "data-deal": game.deal.setup.number,
            **table.policy.hooks,
            "data-goal": not table.policy.is_scored and position.goal.name,
            "data-par": (par := par_on_show(table, state)),
            "data-stars": stars_on_show(table, state),
            "data-puffin": puffin_on_show(table, state),
            "data-luck": state.advice.luck and state.advice.luck.kind,
            "data-reason": state.advice.cause and state.advice.cause.kind,
            "data-crowded": len(state.advice.blamed) > MOST_SIGNS,
            "data-rules": position.rules.name,
            "data-stockless": not (game.positions[0].stock or game.positions[0].waste),
            "data-stock-face-down": not traits.stock_top_is_free,
            "data-waste-fanned": traits.waste_fan > 1,
            "data-covered-pairs": traits.covered_pairs,
            "data-reviewing": isinstance(table, Reviewing | Showing),
            "data-following": isinstance(table, Following),
            "data-tallying": table.shows_tally,
        },
        "stage": _stage_view(layout),
        "deal-name": text(table.policy.game_name(game)),
        **_toolbar_view(table, state, par),
        **cards_view(game.cards, position, marks),
        **stock_view(position, marks.get(STOCK, ())),
        "tray": {
            "data-target": TRAY in marks,
            "data-hint": state.advice.points_at_tray,
            "aria-label": tray_label(position),
            "aria-expanded": aria(table.shows_tally),
            **enabled(tally.can_open(table)),
        },
        **tally.tally_view(table),
        "house-rules": note(names.house_rules(position.rules)),
        "row-bonus": {"text": f"+{ROW_BONUSES[row]}", "--row": row},
        "pause-cover": shown(isinstance(table, Paused)),
        "puffin": {"data-pose": _pose(table, state, status)},
        **state.live_regions.view(),
        **bubble_view(state, corner_is_free=status == "won" or not offers_daily(table, state)),
        **goal_view(table),
        **daily_view(table, state),
        **_shelf_view(table, state),
    }


def board_view(table: AtTable, state: State, cursor: Target | None) -> View:
    """The cards alone."""
    return cards_view(table.shown_game.cards, table.shown_position, _marks(table, state, cursor))


@cache
def _stage_view(layout: Layout) -> Properties:
    return {
        "--rows": len(layout.pyramid_rows),
        "--columns": f"{layout.width('pyramid'):g}",
        "--reserve-rows": len(layout.reserve_rows),
        "--reserve-columns": f"{layout.width('reserve'):g}",
        "data-reserve": bool(layout.reserve_rows),
    }


def time_view(table: AtTable) -> View:
    return {"time": text(names.duration(table.shown_game.elapsed_ms))}


def is_casting(table: object) -> bool:
    return isinstance(table, Playing) and table.hand.casting


def _status(table: AtTable) -> str:
    if isinstance(table, Paused):
        return "paused"
    return "won" if table.game.position.is_won else "stuck" if is_stuck(table) else "playing"


def _pose(table: AtTable, state: State, status: str) -> str:
    if is_casting(table):
        return "magic"
    if table.shown_position.is_won:
        return "won"
    return "hinting" if state.advice.move else "stuck" if status == "stuck" else "watching"


def _marks(table: AtTable, state: State, cursor: Target | None) -> Marks:
    position = table.shown_position
    marks: Marks = {}

    def mark(name: str, targets: Iterable[Target | None]) -> None:
        for target in filter(None, targets):
            marks[target] = (*marks.get(target, ()), name)

    mark("cursor", [cursor])
    if position.goal.marks_cards:  # Only where that gives nothing away.
        fanned = position.waste[-position.rules.traits.waste_fan :]
        seen = (*position.pyramid, *fanned, turned_card(position))
        mark("marked", (card for card in position.goal.wanted(position) if card in seen))
    if isinstance(table, Playing):
        hand = table.hand
        if hand.held:
            mark("picked", [hand.held])
            mark("partner", landings(position)[hand.held])
        if hand.gesture:
            mark("dragged", [hand.dragged])
            mark("landing", [hand.gesture.landing])
        if hand.casting:
            mark("liftable", (move.cards[0] for move in position.magic_moves()))
        if table.refusal and table.refusal.card:
            mark("covering", position.covering(table.refusal.card))
    advice = state.advice
    mark("hint", _targets(advice.move))
    mark("avoid", set(_targets(advice.avoid)).difference(_targets(advice.move)))
    mark("subject", advice.subject)
    mark("blamed", advice.blamed)
    if advice.subject or advice.blamed or advice.lit:
        others = (card for card in position.pyramid if card and card not in advice.lit)
        mark("dimmed", [card for card in others if _STAND_OUT.isdisjoint(marks.get(card, ()))])
    return marks


def _targets(move: Move | None) -> Sequence[Target]:
    return (move.cards or (STOCK,)) if move else ()


def _toolbar_view(table: AtTable, state: State, par: int | None) -> View:
    sound, fullscreen = state.settings.sound, state.device.features.is_fullscreen
    can_fill_screen = state.allows(intents.FULLSCREEN())
    return {
        "moves": text(table.shown_move_count),
        "par-counter": shown(par),
        "par": text(par or ""),
        "timer": shown(state.settings.timer and table.policy.is_scored),
        **time_view(table),
        "score-counter": shown(table.policy.is_scored),
        "score": text(score(table.shown_position).total),
        "restart": enabled(state.allows(intents.RESTART())),
        "pause": {
            "aria-pressed": aria(isinstance(table, Paused)),
            **enabled(state.allows(intents.PAUSE())),
        },
        "sound": {"aria-pressed": aria(sound)},
        "sound-icon": icon("sound-on" if sound else "sound-off"),
        "fullscreen": {"aria-pressed": aria(fullscreen), **shown(can_fill_screen)},
        "fullscreen-icon": icon("fullscreen-exit" if fullscreen else "fullscreen"),
    }


def _shelf_view(table: AtTable, state: State) -> View:
    spent, game = table.shown_position.magic_spent, table.shown_game
    return {
        "keepsake": {"data-keepsake": state.settings.keepsake},
        "map": shown(table.policy.has_map),
        "undo": enabled(state.allows(intents.UNDO())),
        "redo": {**enabled(state.allows(intents.REDO())), "data-absent": not table.game.undone},
        "hint": enabled(state.allows(intents.HINT())),
        "magic": {
            **enabled(state.allows(intents.MAGIC())),
            "aria-pressed": aria(is_casting(table)),
            "data-spent": spent,
            **shown(game.positions[0].can_use_magic),
        },
        "magic-icon": icon("magic-spent" if spent else "magic"),
    }
