"""Words for stars and par: what a win earned, what the next star takes, and the trend."""

from collections.abc import Sequence

from puffin_bluff.describe import names
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import LEEWAY, MOST_STARS, NO_PAR, BestResult
from puffin_bluff.words import formats, phrase, say, say_counted

_HEADLINES = {1: phrase("One star!"), 2: phrase("Two stars!"), 3: phrase("Three stars!")}
_SHORTEST_COMPARED = 3  # wins on each side; fewer would be no trend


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
        return say("Only magic can win this deal, so one star is all that it has to give.")
    if best.stars == MOST_STARS:
        then = say("You keep the three stars that you won on this deal before.")
    elif seen_solved:
        then = say("You have seen this deal solved, so it can earn no more stars.")
        if "solution" in game.aids:
            return then
    else:
        then = _next_star(win, best)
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


def cost_of_watching(game: Game) -> str:
    if game.puzzle:
        return say("Once you have seen this puzzle solved, it earns just one star from then on.")
    return say("Once you have seen this deal solved, it earns just one star from then on.")


def praise(over_par: int) -> str:
    if not over_par:
        return say("There is no shorter way to win this deal.")
    return say_counted(
        "No help, and just {count} move over par.",
        "No help, and just {count} moves over par.",
        over_par,
    )


def _next_star(win: BestResult, best: BestResult) -> str:
    if not win.par:
        return say("Win without help or magic for two stars. Par is still being worked out.")
    most = win.par + LEEWAY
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


def deals_with(stars: int) -> str:
    return say_counted("Deals with {count} star", "Deals with {count} stars", stars)


def awaited(deals: int) -> str:
    if not deals:
        return say("Every par is in, and every star is counted.")
    return say_counted(
        "Par is still being worked out for {count} win. It may earn a third star.",
        "Par is still being worked out for {count} wins. They may earn a third star.",
        deals,
    )


def trend(over_par: Sequence[int]) -> str:
    """The later half of these wins, beside the earlier half."""
    half = len(over_par) // 2
    if half >= _SHORTEST_COMPARED:
        return say_counted(
            "Your last win was {later} over par. The one before was {earlier}.",
            "Your last {count} wins averaged {later} over par."
            " The {count} before averaged {earlier}.",
            half,
            later=_mean(over_par[-half:]),
            earlier=_mean(over_par[-2 * half : -half]),
        )
    if not over_par:
        return say("Each win without help joins this chart once its par is in.")
    return say_counted(
        "Your last win without help was {mean} over par.",
        "Your last {count} wins without help averaged {mean} over par.",
        len(over_par),
        mean=_mean(over_par),
    )


def trend_chart(over_par: Sequence[int]) -> str:
    if not over_par:
        return say("Moves over par")
    figures = formats().listed(tuple(map(formats().number, over_par)), "and")
    return say("Moves over par, oldest first: {figures}", figures=figures)


def _mean(figures: Sequence[int]) -> int:
    return round(sum(figures) / len(figures))
