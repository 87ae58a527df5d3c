"""Words for stars and par: what a win earned, and what the next star takes."""

from puffin_bluff.describe import names
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import LEEWAY, MOST_STARS, NO_PAR, BestResult
from puffin_bluff.solver.traits import is_tuned_for
from puffin_bluff.words import phrase, say, say_counted

_HEADLINES = {1: phrase("One star!"), 2: phrase("Two stars!"), 3: phrase("Three stars!")}


def headline(win: BestResult) -> str:
    if win.awaits_par:
        return say("Two stars so far…")
    return say("Three stars, right on par!") if win.over_par == 0 else say(_HEADLINES[win.stars])


def par(win: BestResult) -> str:
    if win.par is None:
        return say("Working out par…")
    return say("Par {moves}", moves=win.par) if win.par else say("No par")


def outlook(game: Game, win: BestResult, best: BestResult, *, seen_solved: bool) -> str:
    """Why a win has fewer than three stars; then what the next takes, or why there is none."""
    if win.awaits_par:
        return say("Par is still being worked out. It decides the third star.")
    if win.stars == MOST_STARS:
        return praise(win.over_par or 0)
    if win.par == NO_PAR:
        if not is_tuned_for(game.positions[0]):  # The search may have given up.
            return say("I found no par for this game, so it has no third star.")
        return say("Only magic can win this deal, so one star is all that it has to give.")
    if best.stars == MOST_STARS:
        then = say("You keep the three stars that you won on this deal before.")
    elif seen_solved:
        then = say("You have seen this deal solved, so it can earn no more stars.")
        if "solution" in game.aids:
            return then
    else:
        then = _next_star(game, win, best)
        if win.moves:
            return then
    return f"{reason(game, win, seen_solved=seen_solved)} {then}"


def reason(game: Game, win: BestResult, *, seen_solved: bool) -> str:
    """What cost a win its stars."""
    if win.moves:
        return say_counted(
            "Won without help, but {count} move over par.",
            "Won without help, but {count} moves over par.",
            win.over_par or 0,
        )
    said = [say("Won with {aids.all}.", aids=names.help_had(game))]
    if game.restarted_with_aids and not seen_solved:
        said.append(say("Help from before a Restart counts, but another try starts clean."))
    return " ".join(said)


def praise(over_par: int) -> str:
    if not over_par:
        return say("There is no shorter way to win this deal.")
    return say_counted(
        "No help, and just {count} move over par.",
        "No help, and just {count} moves over par.",
        over_par,
    )


def _next_star(game: Game, win: BestResult, best: BestResult) -> str:
    if not win.par:
        return say("Win without help or magic for two stars. Par is still being worked out.")
    most = win.par + LEEWAY
    most = min(most, game.deal.setup.goal.moves_left or most)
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
