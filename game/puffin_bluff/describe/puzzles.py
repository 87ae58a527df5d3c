"""Words for a puzzle: its goal, its guide, and how a win of it stands."""

from puffin_bluff.deals.puzzles import Puzzle
from puffin_bluff.describe import stars
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import LEEWAY, MOST_STARS, BestResult
from puffin_bluff.words import say, say_counted
from puffin_bluff.words.cards import RANKS
from puffin_bluff.words.path import GUIDE


def goal(puzzle: Puzzle) -> str:
    opening = puzzle.opening
    if opening.marked:
        return say("Remove the {cards.ranks}", cards=opening.marked)
    if limit := opening.moves_left:
        return say_counted("Win in {count} move", "Win in {count} moves", limit)
    if opening.rules.traits.clears_piles:
        return say("Clear all 52 cards")
    return say("Clear the pyramid")


def still_to_do(position: Position) -> str:
    """For an errand; else nothing."""
    if position.is_won:
        return ""
    if left := sum(card in position.pyramid for card in position.marked):
        return say_counted("{count} to go", "{count} to go", left)
    if position.moves_left is not None:
        return say_counted("{count} left", "{count} left", position.moves_left)
    return ""


def piles(position: Position) -> str:
    """What a screen reader hears of the cards that a short puzzle shows."""
    stock, waste = (
        [say(RANKS[card.rank - 1]) for card in pile]
        for pile in (position.stock, position.waste[::-1])
    )
    said = [say("The stock, from its top: {ranks.all}.", ranks=stock)] if stock else []
    said += [say("The waste, from its top: {ranks.all}.", ranks=waste)] if waste else []
    return " ".join(said)


def guide(puzzle: Puzzle, position: Position) -> tuple[str, Move | None]:
    """For the first stop. Only what is new gets an arrow."""
    removals = position.removals()
    on_offer = {str(move): move for move in removals or position.legal_moves()}
    for move, words in GUIDE.get(puzzle.number, {}).items():
        if move in on_offer:
            return say(words), on_offer[move]
    if puzzle.number not in GUIDE:
        last = say("You know it all now. If you're ever stuck, tap Hint.")
        return (last if position == puzzle.opening else ""), None
    if removals:
        return say("Your turn: find a King, or two free cards that make 13."), None
    return say("Nothing makes 13? Tap the stock for another card."), None


def outlook(
    game: Game, puzzle: Puzzle, win: BestResult, best: BestResult, *, seen_solved: bool
) -> str:
    """Why a win has fewer than three stars; then what the next takes, or why there is none."""
    if win.over_par == 0:
        return say("There is no shorter way.")
    if win.stars == MOST_STARS:
        return stars.praise(win.over_par or 0)
    if best.stars == MOST_STARS:
        then = say("You keep the three stars that you won on this puzzle before.")
    elif seen_solved:
        then = say("You have seen this puzzle solved, so it can earn no more stars.")
        if "solution" in game.aids:
            return then
    else:
        limit = puzzle.par + LEEWAY
        then = say_counted(
            "For three stars, solve it without help in {count} move or fewer.",
            "For three stars, solve it without help in {count} moves or fewer.",
            min(limit, puzzle.opening.moves_left or limit),
        )
    return f"{stars.reason(game, win, seen_solved=seen_solved)} {then}"


def shared(game: Game, puzzle: Puzzle, win: BestResult) -> str:
    if not game.position.is_won:
        return say("Can you solve puzzle {number} of Puffin Bluff Solitaire?", number=puzzle.number)
    said = say_counted(
        "I solved puzzle {number} of Puffin Bluff Solitaire in {count} move.",
        "I solved puzzle {number} of Puffin Bluff Solitaire in {count} moves.",
        len(game.moves),
        number=puzzle.number,
    )
    return f"{said} {stars.emoji(win)}"
