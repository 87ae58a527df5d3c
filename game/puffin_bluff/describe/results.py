"""Words for a win: its screen, and what Share says."""

from puffin_bluff.describe import Wording, names, stars
from puffin_bluff.engine.scoring import REMOVAL_POINTS, score
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words import formats, phrase, phrase_counted, say, say_counted

SHARE, REVIEW, REPLAY = phrase("Share"), phrase("Review"), phrase("Replay")
_WON = phrase_counted(
    "I won Puffin Bluff Solitaire ({deal}) in {count} move, with {points} points.",
    "I won Puffin Bluff Solitaire ({deal}) in {count} moves, with {points} points.",
)
_WON_WITH_TIME = phrase_counted(
    "I won Puffin Bluff Solitaire ({deal}) in {count} move and {time}, with {points} points.",
    "I won Puffin Bluff Solitaire ({deal}) in {count} moves and {time}, with {points} points.",
)
DEAL_WORDING = Wording(
    phrase("You won!"),
    phrase("Score"),
    phrase("The same cards are dealt again, and your moves, time and score start afresh."),
    phrase("Once you have seen this deal solved, it earns just one star from then on."),
    phrase("Once you watch, this deal earns no more stars."),
    phrase("There is no shorter way to win this deal."),
    phrase("You keep the three stars that you won on this deal before."),
    phrase("You have seen this deal solved, so it can earn no more stars."),
)
UNSCORED_WORDING = DEAL_WORDING._replace(account=phrase("Stars"))


def shared(game: Game, deal: str, win: BestResult, *, timer: bool) -> str:
    time = names.duration(game.elapsed_ms)
    if not win.won:
        return say("Can you win this deal of Puffin Bluff Solitaire ({deal})?", deal=deal)
    won, points = _WON_WITH_TIME if timer else _WON, score(game.position).total
    said = say_counted(*won, len(game.moves), deal=deal, time=time, points=points)
    return names.facts(f"{said} {stars.emoji(win)}".rstrip(), names.which_try(game))


def effort(game: Game, *, timer: bool) -> str:
    moves, time = len(game.moves), names.duration(game.elapsed_ms)
    if timer:
        return say_counted("{count} move in {time}", "{count} moves in {time}", moves, time=time)
    return say_counted("{count} move", "{count} moves", moves)


def score_items(game: Game) -> dict[str, str]:
    points, first_pass = score(game.position), game.position.pass_number == 1
    removals = points.removals // REMOVAL_POINTS
    labels = (
        say_counted("{count} pair or King", "{count} pairs and Kings", removals),
        say("All seven rows"),
        say("Won in the first pass") if first_pass else say("Won in the second pass"),
        say("Magic unspent"),
    )
    items = zip(labels, points, strict=True)
    return {label: formats().number(earned) for label, earned in items if earned}


def remark(game: Game) -> str:
    return say("A practice game: only its stars count.") if game.practice else ""
