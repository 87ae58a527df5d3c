"""What lies on the cloth beside the cards: the goal, and the offer of today's deal."""

from puffin_bluff.app.state import AtTable, Paused, Playing, State, Won
from puffin_bluff.app.view import Properties, View, items, note, shown, text
from puffin_bluff.describe import daily, goals
from puffin_bluff.describe.table import piles
from puffin_bluff.engine.cards import Cards
from puffin_bluff.policies import policy_of
from puffin_bluff.policies.daily import place_of
from puffin_bluff.words.cards import FACES

SHORT_PILES = 9  # cards, which fit in one line


def goal_view(table: AtTable) -> View:
    policy, opening = table.policy, table.shown_game.positions[0]
    if policy.is_scored:
        return {"goal": shown(False)}
    position, sight = table.shown_position, None if policy.hides_stock else table.sight
    waste, stock, unseen = (
        (position.waste, sight.seen_stock, sight.unseen) if sight else ((), (), 0)
    )
    place = opening.pyramid[opening.rules.layout.pyramid_rows[-2].start :]  # its own, if empty
    asked, left = goals.asked(opening), goals.left(position, counts_cards=policy.counts_cards)
    return {
        "goal": {
            **shown(True),
            "--letters": len(asked + left),
            "data-on-tray": any(place),
            "data-long-piles": bool(sight) and len(opening.waste + opening.stock) > SHORT_PILES,
        },
        "goal-name": text(asked),
        "goal-left": note(left),
        "goal-piles": {**shown(waste or stock or unseen), "aria-label": sight and piles(sight)},
        "goal-waste": shown(waste),
        "goal-waste-cards": ranks_view(waste),
        "goal-stock": shown(stock or unseen),
        "goal-stock-cards": ranks_view(stock, unseen),
    }


def ranks_view(pile: Cards, unseen: int = 0) -> Properties:
    ranks = [FACES[card.rank] for card in pile] + ([f"+{unseen}"] if unseen else [])
    return items({"rank": {"data-rank": rank}} for rank in ranks)


def may_offer_daily(mode: object) -> bool:
    """On arrival, and after a win that has emptied the cloth."""
    if isinstance(mode, Won):
        return mode.policy.is_scored and not mode.celebrating
    return isinstance(mode, Playing | Paused) and mode.has_just_arrived


def offers_daily(table: AtTable, state: State) -> bool:
    is_wanted = not state.daily.is_won if isinstance(table, Won) else _is_daily_new(table, state)
    return is_wanted and may_offer_daily(table) and not state.screen


def _is_daily_new(table: AtTable, state: State) -> bool:
    return not (state.daily.is_started or policy_of(table.game.deal).place == place_of(state.today))


def daily_view(table: AtTable, state: State) -> View:
    is_new = _is_daily_new(table, state)
    return {
        "daily-offer": shown(offers_daily(table, state)),
        "daily-offer-streak": note(daily.streak(state.daily.streak)),
        "menu-button": {"data-news": is_new, "aria-describedby": is_new and "menu-news"},
    }
