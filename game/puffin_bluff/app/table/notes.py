"""What lies on the cloth beside the cards: a puzzle's goal, and the offer of today's deal."""

from puffin_bluff.app.state import AtTable, Playing, State
from puffin_bluff.app.view import View, items, note, shown, text
from puffin_bluff.describe import daily, puzzles
from puffin_bluff.engine.cards import Card


def goal_view(table: AtTable) -> View:
    if not (puzzle := table.shown_game.puzzle):
        return {"goal": shown(False)}
    position = table.shown_position
    # Past the first stop, a short puzzle hides nothing, so that it can be solved by thought alone.
    is_open = puzzle.stop > 1 and not puzzle.is_whole_deal
    waste, stock = (position.waste, position.stock) if is_open else ((), ())
    return {
        "goal": {**shown(True), "data-cornered": puzzle.is_whole_deal},
        "goal-name": text(puzzles.goal(puzzle)),
        "goal-left": note(puzzles.still_to_do(position)),
        "goal-piles": {
            **shown(waste or stock),
            "aria-label": puzzles.piles(position) if is_open else None,
        },
        "goal-cards": items(_chip(card, is_drawn=card in waste) for card in waste + stock),
    }


def _chip(card: Card, *, is_drawn: bool) -> View:
    letter = "10" if card.rank == 10 else card.rank_name[0]
    return {"rank": {**text(letter), "data-drawn": is_drawn}}


def has_new_daily(table: AtTable, state: State) -> bool:
    return not state.daily.is_started and table.game.day != state.today


def daily_view(table: AtTable, state: State) -> View:
    is_new, puzzle = has_new_daily(table, state), table.game.puzzle
    has_room = not (state.screen or (puzzle and puzzle.is_whole_deal))
    is_arriving = isinstance(table, Playing) and table.has_just_arrived
    return {
        "daily-offer": shown(is_new and is_arriving and has_room),
        "daily-offer-streak": note(daily.streak(state.daily.streak)),
        "menu-button": {"data-news": is_new, "aria-describedby": is_new and "menu-news"},
    }
