"""Every screen of the game as a frame, for the painted tests and the contact sheets."""

from contextlib import suppress
from datetime import timedelta
from functools import cache, reduce

from puffin_bluff import IllegalMoveError, Move, Position, solve, words
from puffin_bluff.app import intents
from puffin_bluff.app.device import Features
from puffin_bluff.deals.puzzles import PUZZLES, STOP_SIZE, puzzles_of
from puffin_bluff.play.stars import BestResult
from puffin_bluff.words.language import ENGLISH
from tests.app.desk import Desk
from tests.app.pad import pad_keys
from tests.games import DODGED_THEN_LOST, GIZA, HALF_PLAYED, QUICK_WIN, THREES, hasty_moves
from tests.languages import LANGUAGES, for_python
from tools.site.languages import own_name

SIZES = (
    *((320, 568), (568, 320), (390, 844), (844, 390), (820, 1180), (1440, 900)),
    *((390, 664), (375, 553), (844, 340), (844, 290), (667, 280)),  # as phone browsers leave them
    *((260, 443), (195, 332)),  # a phone that is zoomed to 150% and 200%
)
TIGHT_SIZES = ((320, 568), (375, 553), (844, 340))  # where longer words are tried
MOVES_TO_A_TRAP = 11
MOVES_TO_A_LOSS = 25
PUZZLES_ON_SHOW = {"marked cards": 33, "a limit": 40, "a whole deal": 48}
LAST_TO_SOLVE = 10
TYPED = "xyzzy"
# Between them, these have every part that lies on the cloth.
DISTINCT_TABLES = (
    "first step",
    "title",
    "paused",
    "dead end",
    "review",
    "a limit",
    "after a win",
    "giza",
)


@cache
def tour(tag="en-GB"):
    """The frame of each stop, by its name."""
    words.speak(for_python(tag))
    try:
        desk = Desk(seed=1)
        desk.languages = {tag: own_name(language) for tag, language in LANGUAGES.items()}
        stories = (
            _first_game,
            _losing,
            _winning,
            _dialogs,
            _more_rules,
            _rescuing,
            _on_the_path,
            _beyond,
            _coming_back,
        )
        return {name: desk.app.frame() for story in stories for name in story(desk)}
    finally:
        words.speak(ENGLISH)


def distinct_screens():
    """Fewer stops: several show one dialog, or one table, with other words."""
    dialogs = {frame.dialog.template: name for name, frame in tour().items() if frame.dialog}
    names = {*DISTINCT_TABLES, "marks", "show me", "magic", "folded", "tally", *dialogs.values()}
    return {name: frame for name, frame in tour().items() if name in names}


def _do(desk, *steps):
    for step in steps:
        desk.send(*step.split(" ", 2 if step.startswith(("choose", "filter", "scrub")) else 1))


def _first_game(desk):
    yield "title"
    for name, steps in {
        "history": ["bring-history"],
        "bad link": ["close", "link #deal=0"],
        "classic": ["link #deal=617&rules=classic", *["draw"] * 3],
        "tally": ["tally"],
        "no pair": ["tally", "tap 5h", "tap 3d"],
        "question": ["link #deal=617"],
        "marks": ["confirm", "hint", "tap 5h"],
        "magic": ["magic"],
        "paused": ["pause"],
    }.items():
        _do(desk, *steps)
        yield name


def _losing(desk):
    _do(desk, f"link #deal={DODGED_THEN_LOST}")
    moves = hasty_moves(desk.position)
    for name, end in (("a real choice", MOVES_TO_A_TRAP), ("win gone", MOVES_TO_A_LOSS)):
        desk.play(moves[len(desk.game.moves) : end], think=False)
        _do(desk, "hint")
        yield name
    _do(desk, "dismiss")
    yield "a word on counting"
    desk.play(moves[MOVES_TO_A_LOSS:])
    yield "dead end"
    for name, steps in {
        "more at a dead end": ["open more"],
        "show me": ["close", "show-me", "review-step next"],
        "folded": ["dismiss", "fold"],
        "review": ["fold", "review"],
        "dodged": ["next-turn"],
        "a warning first": ["watch"],
        "solution": ["confirm", "autoplay"],
        "went back": ["dismiss", "go-back"],
    }.items():
        _do(desk, *steps)
        yield name


def _winning(desk):
    """Then three Easy deals, each won better than the last."""
    _do(desk, f"link #deal={QUICK_WIN}", "confirm")
    _win(desk, solve(desk.position))
    yield "two stars"
    _do(desk, "open more")
    yield "more"
    first_passed_over = min(desk.game.puffins_game.passed_over)
    _do(desk, "pick watch-puffin", "autoplay", f"scrub move {first_passed_over}")
    yield "the puffin's game"
    desk.handle(intents.SHARED(f"https://example.org/solitaire/#deal={QUICK_WIN}", True))
    yield "share"
    _do(desk, "link #kind=easy", "hint", "draw", "restart", "confirm")
    _win(desk, solve(desk.position))
    yield "one star"
    _do(desk, "new-deal")
    _win(desk, _a_move_over_par(desk.position))
    yield "three stars"
    _do(desk, "new-deal")
    _win(desk, solve(desk.position, shortest=True))
    yield "par"
    _do(desk, "watch-shortest", "autoplay")
    yield "shortest win"
    _do(desk, "dismiss")
    yield "after a win"
    _do(desk, "new-deal")
    yield "next grade"


def _dialogs(desk):
    _do(desk, "link #daily=today", "draw", "open help")
    yield "help"
    _do(desk, "close", "open menu")
    yield "menu"
    for screen in ("kinds", "calendar", "install", "statistics", "settings", "own-deal"):
        _do(desk, "close", "open menu", f"open {screen}")
        yield screen
    _do(desk, *(f"add-rank {rank}" for rank in (13, 10, 1, 10, 12)), "play-own K 10 A 10 Q")
    desk.send("reverse-stock", "", "on")
    yield "half a deal"
    for typed in (TYPED, "0", "Jd 2d", "Jd Jd"):
        _do(desk, f"play-own {typed}")
        yield f"typing {typed}"
    _do(desk, "write-own 617")
    yield "a deal to play or see solved"
    _do(desk, "close", "open statistics", "open clearing")
    yield "clearing"
    _do(desk, "close", "open menu", "open statistics", "filter kind easy", "open help", "back")
    yield "filters"
    _do(desk, "back", "open settings", "choose shade True", "choose values True")
    yield "switches"
    desk.app.import_file(b"{}")
    yield "a bad import"
    _do(desk, "close", "link #deal=617&rules=relaxed")
    yield "relaxed, with shade and values"
    _do(desk, "open help")
    yield "relaxed help"


def _more_rules(desk):
    for name, steps in {
        "giza": ["close", f"link {GIZA}", "hint"],
        "giza help": ["open help"],
        "giza on the pad": ["close", "open own-deal", "clear-own", "choose rule_set giza"],
        "draw three": ["close", f"link {THREES}", "draw"],
        "draw three help": ["open help"],
        "too few passes": ["close", "open settings", "choose rule_set three", "choose passes 2"],
    }.items():
        _do(desk, *steps)
        yield name
    _do(desk, "choose rule_set puffin", "close", "open own-deal", "choose rule_set puffin")


def _rescuing(desk):
    _do(desk, "close", "open own-deal", "clear-own")
    keys = list(pad_keys(HALF_PLAYED))
    for name, some in {
        "a gap": keys[:17],
        "a waste": keys[17:-1],
        "part-played": keys[-1:],
    }.items():
        for key in some:
            desk.send(*key, think=False)
        yield name
    _do(desk, "pad-place pyramid:4", "add-rank 3")
    yield "ranks that can't have gone"
    _do(desk, "clear-own", "choose-goal goal rank:4", "write-own 16")
    desk.send("solve-own", "16", think=False)
    yield "searching"
    desk.think()
    yield "first step"
    _do(desk, *["review-step next"] * 5)
    yield "a later step"
    _do(desk, "open steps")
    yield "steps"
    _do(desk, "close", "review-step last")
    yield "last step"
    _do(desk, "open steps", "play-on")
    yield "a goal on the table"
    _do(desk, "ordinary")


def _on_the_path(desk):
    _do(desk, "link #puzzle=1")
    yield "first steps"
    for number in puzzles_of(1):
        _do(desk, "hint")
        _win(desk, solve(desk.position))
        if number in (1, STOP_SIZE):
            yield "solved" if number == 1 else "keepsake"
        _do(desk, f"puzzle {number + 1}")
    _do(desk, "open path")
    yield "path"
    _do(desk, "open keepsakes", "shelve starfish")
    yield "keepsakes"
    for name, number in PUZZLES_ON_SHOW.items():
        _do(desk, f"link #puzzle={number}", "draw")
        yield name
    for number in set(PUZZLES) - {LAST_TO_SOLVE}:
        desk.records.note_puzzle(number, BestResult(won=True))
    _do(desk, f"link #puzzle={LAST_TO_SOLVE}")
    _win(desk, solve(desk.position))
    yield "summit"


def _beyond(desk):
    for name, link in {"further": "#puzzle=50", "a date's puzzle": "#daily-puzzle=today"}.items():
        _do(desk, f"link {link}")
        _win(desk, solve(desk.position))
        yield name
    desk.state.awaiting_tables = intents.NEXT_PUZZLE()
    _do(desk, "close", "still-fetching")
    yield "fetching"
    _do(desk, "link #challenge=2026-12-23")
    yield "a challenge"
    _do(desk, "link #daily=2026-12-24")
    _win(desk, solve(desk.position))
    yield "a date's deal"
    _do(desk, "link #puzzle=48")


def _coming_back(desk):
    _next_day(desk)
    yield "a new day"
    _do(desk, "pause")
    yield "paused on a new day"
    desk.features = Features(may_erase_storage=True)
    _do(desk, "link #deal=1", "confirm")
    yield "a history at risk"
    _do(desk, "link #puzzle=1")
    _win(desk, solve(desk.position))
    _next_day(desk)
    yield "morning"


def _next_day(desk):
    desk.day += timedelta(1)
    desk.set_visible(True)


def _win(desk, moves):
    desk.play(moves[:1], think=False)
    desk.now_ms += 154_000
    desk.play(moves[1:], think=False)
    desk.ring_timers()


def _a_move_over_par(opening):
    """The shortest win, with one needless draw if it can bear one."""
    line = solve(opening, shortest=True)
    for index in reversed(range(len(line))):
        longer = [*line[:index], Move.parse("draw"), *line[index:]]
        with suppress(IllegalMoveError):
            reduce(Position.play, longer, opening)
            return longer
    return line
