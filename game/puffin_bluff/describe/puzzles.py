"""The words of puzzles: the Cliff Path with its guide and map, those beyond it, and a win."""

from puffin_bluff.deals.graded import LEVELS, Idea
from puffin_bluff.deals.puzzles import PUZZLES, STOP_SIZE, STOPS
from puffin_bluff.describe import Wording, names, stars
from puffin_bluff.engine.moves import Move
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import OF_STOP
from puffin_bluff.play.path import WINS_TO_GO_ON, Progress
from puffin_bluff.play.stars import MOST_STARS, BestResult
from puffin_bluff.words import phrase, phrase_counted, phrase_in, say, say_counted, say_in
from puffin_bluff.words.labels import KEEPSAKES

TITLE, NEXT = phrase("Cliff Path"), phrase("Next puzzle")
SHELVED, SHELVE = phrase("On your shelf"), phrase("Put it on my shelf")
WORDING = Wording(
    phrase("Solved!"),
    phrase("Stars"),
    phrase("The puzzle is laid out again, and your moves start afresh."),
    phrase("Once you have seen this puzzle solved, it earns just one star from then on."),
    phrase("Once you watch, this puzzle earns no more stars."),
    phrase("There is no shorter way."),
    phrase("You keep the three stars that you won on this puzzle before."),
    phrase("You have seen this puzzle solved, so it can earn no more stars."),
    phrase_counted(
        "For three stars, solve it without help in {count} move or fewer.",
        "For three stars, solve it without help in {count} moves or fewer.",
    ),
)

STOP_NAMES = {
    1: phrase_in("stop", "First steps"),
    2: phrase_in("stop", "Which of two?"),
    3: phrase_in("stop", "Buried partners"),
    4: phrase_in("stop", "Let it pass"),
    5: phrase_in("stop", "Errands"),
    6: phrase_in("stop", "The lighthouse"),
}

LESSONS = {
    1: phrase("Clear the pyramid, with cards that add up to 13."),
    2: phrase("If a card has two partners, which needs it more?"),
    3: phrase("No card pairs with one it covers. Save it another partner."),
    4: phrase("You needn't take a pair. It can be wiser to draw."),
    5: phrase("Keep to the errand: any other move may cost you."),
    6: phrase("A whole deal! Count the partners before you pair."),
}

# What a graded puzzle teaches: its name, and its lesson.
IDEAS: dict[Idea, tuple[str, str]] = {
    "choice": (STOP_NAMES[2], LESSONS[2]),
    "buried": (STOP_NAMES[3], LESSONS[3]),
    "pass": (STOP_NAMES[4], LESSONS[4]),
    "errand": (STOP_NAMES[5], LESSONS[5]),
    "knot": (
        phrase_in("idea", "Knots"),
        phrase("Two pairs can block each other. Save a spare for one."),
    ),
    "late": (
        phrase_in("idea", "Timing"),
        phrase("Have a card free by the time its partner comes up."),
    ),
    "slow": (
        phrase_in("idea", "No move to spare"),
        phrase("A pair within the pyramid clears two cards at once."),
    ),
}
OWN_SLIP = phrase("From one of your games")
BEEN_HERE = phrase("You have been here before. Look before you pair!")

# For each puzzle of the first stop, what to say while a move is on offer. The first that fits.
GUIDE = {
    1: {
        "6s+7h": phrase("Cards leave in pairs that make 13. Tap the 6 and the 7."),
        "4d+9c": phrase("Now 4 and 9 are free, and make 13 too. Tap both."),
        "Kh": phrase("A King is 13 by itself. Tap it to clear the pyramid!"),
    },
    2: {"Ks": phrase("A King needs no partner. One tap, and it's gone.")},
    3: {
        "As+Qh": phrase("An Ace counts 1, and a Queen 12. Pair them."),
        "2s+Jd": phrase("A Jack counts 11, so it needs a 2."),
    },
    4: {
        "3d+Tc": phrase("Only uncovered cards can be played. Start with 3 and 10."),
        "Kd": phrase("The 6 needs that 7, but a King still covers half of it."),
        "6h+7s": phrase("Now the 7 is free. Pair it with the 6."),
    },
    5: {
        "6s+7c": phrase("The new pile is the stock. But start here."),
        "5c+8h": phrase("The stock's face-up 8 is free too. Pair it with the 5."),
    },
    6: {
        "draw": phrase("Nothing makes 13? Tap the face-down pile to draw."),
        "2c+Jh": phrase("Drawn cards go to the waste. Its top 2 is free: use it."),
    },
    7: {
        "draw": phrase("Keep drawing until you find a card that you need."),
        "recycle": phrase("The stock is empty. Tap its place to turn the waste over."),
    },
}


def name(number: int) -> str:
    return say("Puzzle {number}", number=number)


def status(progress: Progress, *, has_slip: bool) -> str:
    """For the Menu."""
    if has_slip:
        return say("A puzzle from one of your games is waiting")
    if not progress.best:
        return say("Short puzzles, and keepsakes to find")
    return say("{wins} of {size} puzzles solved", wins=len(progress.best), size=len(PUZZLES))


def level(number: int) -> str:
    return say("Your level: {number} of {most}", number=number, most=LEVELS[-1])


def slip_news(*, comes_back: bool) -> tuple[str, str]:
    said = say("It will come back in a few days.") if comes_back else say("You have put it right.")
    return say("You have been here before"), said


def total(progress: Progress) -> str:
    earned = sum(progress.best_of(number).stars for number in progress.best)
    return say("{stars} of {most} stars", stars=earned, most=MOST_STARS * len(PUZZLES))


def stone(number: int, best: BestResult, *, is_started: bool) -> str:
    label = [name(number), stars.count(best)] if best.won else [name(number)]
    return ", ".join([*label, say_in("label of a puzzle", "started")] if is_started else label)


def closed(stop: int, progress: Progress) -> str:
    if progress.is_open(stop):
        return ""
    return say_counted(
        "Solve {count} more of the stop before to open this one.",
        "Solve {count} more of the stop before to open this one.",
        WINS_TO_GO_ON - progress.wins(stop - 1),
    )


def stop_news(stop: int, progress: Progress) -> str:
    if progress.is_finished(stop):
        return say(KEEPSAKES[OF_STOP[stop]])
    counts = {"wins": progress.wins(stop), "size": STOP_SIZE}
    return say("{name} · {wins} of {size}", name=say(STOP_NAMES[stop]), **counts)


def stop_note(stop: int, progress: Progress) -> str:
    wins = progress.wins(stop)
    if progress.is_finished(stop):
        return say("All eight solved! I found you this on the shore.")
    if stop != STOPS[-1] and wins < WINS_TO_GO_ON:
        return say_counted(
            "Solve {count} more to open the next stop.",
            "Solve {count} more to open the next stop.",
            WINS_TO_GO_ON - wins,
        )
    return say_counted(
        "Solve {count} more, and I'll find you a keepsake.",
        "Solve {count} more, and I'll find you a keepsake.",
        STOP_SIZE - wins,
    )


def guide(number: int, game: Game) -> tuple[str, Move | None]:
    """For the first stop. Only what is new gets an arrow."""
    position = game.position
    removals = position.removals()
    on_offer = {str(move): move for move in removals or position.legal_moves()}
    for move, words in GUIDE.get(number, {}).items():
        if move in on_offer:
            return say(words), on_offer[move]
    if number not in GUIDE:
        last = say("You know it all now. If you're ever stuck, tap Hint.")
        return (last if position == game.positions[0] else ""), None
    if removals:
        return say("Your turn: find a King, or two free cards that make 13."), None
    return say("Nothing makes 13? Tap the stock."), None


def shared(game: Game, number: int, win: BestResult) -> str:
    if not game.position.is_won:
        return say("Can you solve puzzle {number} of Puffin Bluff Solitaire?", number=number)
    said = say_counted(
        "I solved puzzle {number} of Puffin Bluff Solitaire in {count} move.",
        "I solved puzzle {number} of Puffin Bluff Solitaire in {count} moves.",
        len(game.moves),
        number=number,
    )
    return names.facts(f"{said} {stars.emoji(win)}", names.which_try(game))
