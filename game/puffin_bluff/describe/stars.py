"""Words for stars and par: what a win earned, and what the next star takes."""

from puffin_bluff.describe import Wording, names
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import LEEWAY, MOST_STARS, NO_PAR, BestResult
from puffin_bluff.solver.traits import is_tuned_for
from puffin_bluff.words import phrase, phrase_counted, say, say_counted

_HEADLINES = {1: phrase("One star!"), 2: phrase("Two stars!"), 3: phrase("Three stars!")}
_NEAR_PAR = phrase_counted(
    "No help, and just {count} move over par.", "No help, and just {count} moves over par."
)


def headline(win: BestResult) -> str:
    if win.awaits_par:
        return say("Two stars so far…")
    return say("Three stars, right on par!") if win.over_par == 0 else say(_HEADLINES[win.stars])


def par(win: BestResult) -> str:
    if win.par is None:
        return say("Working out par…")
    return say("Par {moves}", moves=win.par) if win.par else say("No par")


def outlook(game: Game, win: BestResult, best: BestResult, words: Wording, *, seen: bool) -> str:
    """Why a win has fewer than three stars; then what the next takes, or why there is none.

    `seen` says that the player has seen this deal solved.
    """
    if win.awaits_par:
        return say("Par is still being worked out. It decides the third star.")
    if win.stars == MOST_STARS:
        return say_counted(*_NEAR_PAR, win.over_par) if win.over_par else say(words.on_par)
    if win.par == NO_PAR:
        if not is_tuned_for(game.positions[0]):  # The search may have given up.
            return say("I found no par for this game, so it has no third star.")
        return say("Only magic can win this deal, so one star is all that it has to give.")
    why = _reason(game, win, seen=seen)
    if best.stars == MOST_STARS:
        return f"{why} {say(words.three_stars_kept)}"
    if seen:
        then = say(words.seen_solved)
        return then if "solution" in game.aids else f"{why} {then}"
    most = (win.par or 0) + LEEWAY
    most = min(most, game.deal.setup.goal.moves_left or most)
    if words.for_three_stars:
        return f"{why} {say_counted(*words.for_three_stars, most)}"
    then = _next_star(win, best, most)
    return then if win.moves else f"{why} {then}"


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
    if not win.par:
        return say("Win without help or magic for two stars. Par is still being worked out.")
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
    if best.awaits_par:
        return say("Two stars so far: par is still being worked out")
    return say_counted("{count} star", "{count} stars", best.stars)


def emoji(win: BestResult) -> str:
    """For a message. Two that may yet be three are left unsaid."""
    return "" if win.awaits_par else "\N{WHITE MEDIUM STAR}" * win.stars
