"""What Share sends."""

from puffin_bluff.app import words
from puffin_bluff.app.session import Session
from puffin_bluff.deals.links import format_link
from puffin_bluff.engine.scoring import score


def share(session: Session) -> None:
    game = session.shown_game
    deal = f"Puffin Bluff Solitaire ({words.deal_name(game.deal)})"
    message = f"Can you win this deal of {deal}?"
    if game.position.is_won:
        time = f" and {words.duration(game.elapsed_ms)}" if session.settings.timer else ""
        points = score(game.position).total
        message = f"I won {deal} in {len(game.moves)} moves{time}, with {points:,} points."
    session.device.share(message, format_link(game.deal, game.rules))
