"""What every word about a lost game shares: its marks, its luck, and the way into Show me."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice, Loss
from puffin_bluff.app.state import AtTable
from puffin_bluff.describe import losses
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.sight import Sight
from puffin_bluff.play.coach import Coach
from puffin_bluff.words import say


def slip_at(table: AtTable, index: int | None) -> tuple[Sight, Move] | None:
    """The player's move from that position, with all that they had seen when they made it."""
    if index is None:
        return None
    game = table.shown_game
    return table.policy.sight(game, game.positions[index], index), game.moves[index]


def about(loss: Loss, coach: Coach) -> Advice:
    """Its text is the cause in brief, for a caller that has nothing better to say."""
    cause, luck = losses.cause_of(loss.lost), coach.luck.get(loss.slip) if loss.slip else None
    return Advice(
        losses.in_brief(cause),
        actions=(show_me(),),
        more=losses.luck_in_brief(luck),
        avoid=loss.move,
        loss=loss,
        cause=cause,
        luck=luck,
        blamed=cause.cards,
    )


def show_me() -> Action:
    return Action(say("Show me"), intents.SHOW_ME())
