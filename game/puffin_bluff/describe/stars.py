"""Words for stars, par and the puffin's figure: what a win earned, and what the next star takes."""

from puffin_bluff.describe import Wording, names
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import MOST_STARS, NO_PAR, NO_PUFFIN, PUFFIN_LOST, BestResult
from puffin_bluff.solver.traits import is_tuned_for
from puffin_bluff.words import phrase, phrase_counted, say, say_counted

STAR = "\N{WHITE MEDIUM STAR}"
_HEADLINES = {1: phrase("One star!"), 2: phrase("Two stars!"), 3: phrase("Three stars!")}
_NEAR_PAR = phrase_counted(
    "No help, and just {count} move over par.", "No help, and just {count} moves over par."
)


def headline(win: BestResult) -> str:
    if win.awaits_star:
        return say("Two stars so far…")
    return say("Three stars, right on par!") if win.over_par == 0 else say(_HEADLINES[win.stars])


def par(win: BestResult) -> str:
    return say("Par {moves}", moves=win.par) if win.par else ""


def race(game: Game, win: BestResult) -> list[str]:
    """The player's moves, beside the puffin's and the fewest. A figure that is awaited is "…"."""
    if not game.rules.has_stock:
        return []
    said = [say("You {moves}", moves=len(game.moves))]
    if win.puffin == PUFFIN_LOST:
        said.append(say("Puffin lost"))
    elif win.puffin != NO_PUFFIN:
        said.append(say("Puffin {moves}", moves=win.puffin or "…"))
    if win.par != NO_PAR:
        said.append(say("Perfect {moves}", moves=win.par or "…"))
    return said


def outlook(game: Game, win: BestResult, best: BestResult, words: Wording, *, seen: bool) -> str:
    """Why a win has fewer than three stars; then what the next takes, or why there is none.

    `seen` says that the player has seen this deal solved.
    """
    if win.awaits_star:
        return say("The third star is still being worked out.")
    if win.stars == MOST_STARS:
        return _praise(win, words)
    if win.par == NO_PAR and "magic" in game.help_had and is_tuned_for(game.positions[0]):
        return say("Only magic can win this deal, so one star is all that it has to give.")
    why = _reason(game, win, seen=seen)
    if best.stars == MOST_STARS:
        return f"{why} {say(words.three_stars_kept)}"
    if seen:
        then = say(words.seen_solved)
        return then if "solution" in game.aids else f"{why} {then}"
    most = min(win.most_for_three, game.deal.setup.goal.moves_left or win.most_for_three)
    if words.for_three_stars:
        return f"{why} {say_counted(*words.for_three_stars, most)}"
    then = _next_star(win, best, most)
    return then if win.moves else f"{why} {then}"


def _praise(win: BestResult, words: Wording) -> str:
    if win.over_par == 0:
        return say(words.on_par)
    if win.par == NO_PAR:
        return say("You won it all by yourself.")
    if win.puffin == PUFFIN_LOST:
        return say("No help, on a deal that the puffin lost.")
    if win.moves == win.puffin:
        return say("No help, and level with the puffin.")
    if win.moves and win.puffin and win.moves < win.puffin:
        return say("No help, and you beat the puffin.")
    return say_counted(*_NEAR_PAR, win.over_par or 0)


def _reason(game: Game, win: BestResult, *, seen: bool) -> str:
    if win.moves:
        return say_counted(
            "Won without help, but {count} move over par.",
            "Won without help, but {count} moves over par.",
            win.over_par or 0,
        )
    said = [say("Won with {aids.all}.", aids=names.help_had(game))]
    if game.restarted_with_aids and not seen:
        said.append(say("Help from before a Restart counts, but another try starts clean."))
    return " ".join(said)


def _next_star(win: BestResult, best: BestResult, most: int) -> str:
    if win.par == NO_PAR:
        return say("Win without help for three stars.")
    if win.puffin == PUFFIN_LOST:
        return say("The puffin lost, so any win without help or magic earns three stars.")
    if not win.par or win.puffin is None:
        return say("Win without help or magic for two stars or more.")
    if best.stars > win.stars:
        return say_counted(
            "You keep your two stars. For three, win without help in {count} move or fewer.",
            "You keep your two stars. For three, win without help in {count} moves or fewer.",
            most,
        )
    if win.moves:
        return say_counted(
            "Won without help. For the third star, do it in {count} move or fewer.",
            "Won without help. For the third star, do it in {count} moves or fewer.",
            most,
        )
    return say_counted(
        "Win without help or magic for two stars, and in {count} move or fewer for three.",
        "Win without help or magic for two stars, and in {count} moves or fewer for three.",
        most,
    )


def count(best: BestResult) -> str:
    if best.awaits_star:
        return say("Two stars so far: the third is still being worked out")
    return say_counted("{count} star", "{count} stars", best.stars)


def emoji(win: BestResult) -> str:
    """For a message. Two that may yet be three are left unsaid."""
    return "" if win.awaits_star else STAR * win.stars
