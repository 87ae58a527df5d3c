"""The table: toolbar, cards, puffin, panel and shelf."""

from collections.abc import Iterable

from puffin_bluff.app import words
from puffin_bluff.app.cards_view import Marks, cards_view
from puffin_bluff.app.coaching import Advice
from puffin_bluff.app.panel import panel_view
from puffin_bluff.app.session import Session
from puffin_bluff.app.view import View, aria, icon, shown, text, text_or_hidden
from puffin_bluff.engine.grammar import counted
from puffin_bluff.engine.scoring import ROW_BONUSES, score
from puffin_bluff.play.hand import landings
from puffin_bluff.play.layout import STOCK, TRAY, Target


def table_view(session: Session, advice: Advice, cursor: Target, *, dead_end: bool) -> View:
    position = session.position
    deal = session.shown_game.deal
    status = _status(session, dead_end=dead_end)
    marks = _marks(session, advice, cursor)
    panel = advice.panel
    return {
        "table": {
            "data-status": status,
            "data-deal": None if session.on_title else deal.number,
            "data-rules": position.rules.name,
            "data-reviewing": session.review is not None,
        },
        "deal-name": text(words.deal_name(deal)),
        **_toolbar_view(session),
        **cards_view(deal.cards, position, marks),
        "tray": {
            "data-target": TRAY in marks,
            "aria-label": f"Tray: {counted(len(position.tray), 'card')}",
        },
        "row-bonus": {"text": f"+{ROW_BONUSES[session.scored_row]}", "--row": session.scored_row},
        "pause-cover": shown(session.paused),
        "puffin": {"data-pose": _pose(session, advice, status)},
        "speech": text_or_hidden(session.refusal.reason if session.refusal else advice.speech),
        **panel_view(panel),
        **_shelf_view(session),
        "announcement": text(session.announcement),
        "advice": text(f"{panel.title}. {panel.text}" if panel else advice.speech),
    }


def time_view(session: Session) -> View:
    return {"time": text(words.duration(session.shown_game.elapsed_ms))}


def _status(session: Session, *, dead_end: bool) -> str:
    if session.paused:
        return "paused"
    return "won" if session.game.position.is_won else "stuck" if dead_end else "playing"


def _pose(session: Session, advice: Advice, status: str) -> str:
    if session.hand.casting:
        return "magic"
    if session.position.is_won:
        return "won"
    if advice.move:
        return "hinting"
    return "stuck" if status == "stuck" else "watching"


def _marks(session: Session, advice: Advice, cursor: Target) -> Marks:
    position, hand = session.position, session.hand
    marks: Marks = {}

    def mark(name: str, targets: Iterable[Target | None]) -> None:
        for target in filter(None, targets):
            marks[target] = (*marks.get(target, ()), name)

    mark("cursor", [cursor])
    if hand.held:
        mark("picked", [hand.held])
        mark("partner", landings(position, hand.held))
    if hand.gesture:
        mark("dragged", [hand.dragged])
        mark("landing", [hand.gesture.landing])
    if hand.casting:
        mark("liftable", position.free_pyramid_cards())
    if advice.move:
        mark("hint", advice.move.cards or [STOCK])
    if session.refusal and session.refusal.card:
        mark("covering", position.covering(session.refusal.card))
    return marks


def _toolbar_view(session: Session) -> View:
    sound, traits = session.settings.sound, session.device.traits
    fullscreen = traits.is_fullscreen
    can_pause = session.playable or session.paused
    return {
        "moves": text(session.review.index if session.review else len(session.game.moves)),
        "timer": shown(session.settings.timer),
        **time_view(session),
        "score": text(score(session.position).total),
        "restart": {"aria-disabled": aria(not session.can_restart)},
        "pause": {"aria-pressed": aria(session.paused), "aria-disabled": aria(not can_pause)},
        "sound": {"aria-pressed": aria(sound)},
        "sound-icon": icon("sound-on" if sound else "sound-off"),
        "fullscreen": {"aria-pressed": aria(fullscreen), **shown(traits.can_fill_screen)},
        "fullscreen-icon": icon("fullscreen-exit" if fullscreen else "fullscreen"),
    }


def _shelf_view(session: Session) -> View:
    game, blocked = session.game, not session.playable
    spent = session.position.magic_spent
    return {
        "undo": {"aria-disabled": aria(blocked or not game.can_undo)},
        "redo": {"aria-disabled": aria(blocked), "data-absent": not game.undone},
        "hint": {"aria-disabled": aria(blocked)},
        "magic": {
            "aria-disabled": aria(blocked or spent),
            "aria-pressed": aria(session.hand.casting),
            "data-spent": spent,
        },
        "magic-icon": icon("magic-spent" if spent else "magic"),
    }
