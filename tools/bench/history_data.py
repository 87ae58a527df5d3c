"""A long, made-up history, for benchmarks and tests."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from random import Random
from typing import Any

from puffin_bluff.deals.deal import SUPPLIED_KINDS, Deal
from puffin_bluff.deals.identity import name_of, ranks_of
from puffin_bluff.engine.moves import DRAW
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.play.counting import Result
from puffin_bluff.play.game import Game
from puffin_bluff.play.stars import BestResults
from puffin_bluff.play.streaks import NO_STREAKS
from puffin_bluff.records.aids import SOLVED
from puffin_bluff.records.backup import LEDGERS, Backup
from puffin_bluff.records.best_results import STARS
from puffin_bluff.records.endings import ENDINGS, Ending
from puffin_bluff.records.games import SavedGame
from puffin_bluff.records.history import pages_of
from puffin_bluff.records.ledger import Ledger
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.storage import PREFIX, Store, text_of
from puffin_bluff.settings import Settings

FIRST_DAY = date(2026, 1, 1)
FIRST_STAMP = 1_767_225_600_000
GAMES_A_DAY = 10  # The first of them is the daily deal.


def finished_games(count: int, seed: int = 1) -> Iterator[Result]:
    rng = Random(seed)
    for index in range(count):
        day = FIRST_DAY + timedelta(index // GAMES_A_DAY)
        daily = index % GAMES_A_DAY == 0
        won = daily or rng.random() < 0.7
        yield Result(
            id=f"{rng.getrandbits(48):012x}",
            stamp=FIRST_STAMP + index * 86_400_000 // GAMES_A_DAY,
            finished_on=day,
            deal_key=int(f"{day:%Y%m%d}00") if daily else rng.randint(1, LAST_DEAL),
            day=day if daily else None,
            rules=Rules() if daily else rng.choice(ALL_RULES),
            kind="daily" if daily else rng.choice(SUPPLIED_KINDS),
            won=won,
            winnable=won or rng.random() < 0.8,
            on_time=daily,
            aided=rng.random() < 0.3,
            move_count=rng.randint(30, 95),
            elapsed_ms=rng.randint(60_000, 900_000),
            score=rng.randrange(1325, 1550, 5) if won else rng.randrange(0, 700, 5),
        )


def history_items(count: int, seed: int = 1) -> dict[str, str]:
    """The keys and values of `count` finished games, ready for `localStorage`."""
    pages = pages_of(list(finished_games(count, seed)))
    return {PREFIX + name: text_of(PAGE, page) for name, page in pages.items()}


def made_up_stars(count: int, seed: int = 1) -> BestResults:
    """Their best wins, with a made-up par for every deal."""
    return {
        (name_of(game.deal_key), game.rules): game.as_best._replace(par=min(game.move_count, 45))
        for game in finished_games(count, seed)
    }


def star_items(count: int, seed: int = 1) -> dict[str, str]:
    sections = STARS.sections_of(made_up_stars(count, seed).items())
    return {
        PREFIX + STARS.name + name: text_of(STARS.schema, facts) for name, facts in sections.items()
    }


def exported_file(count: int) -> str:
    """With every game's moves, one deal in twenty seen solved, and one in fifty unfinished."""
    results = list(finished_games(count))
    unfinished = []
    for index in range(count // 50):
        day = results[-1].finished_on + timedelta(index + 1)
        game = Game(f"unfinished-{index}", Deal.of(index + 1, Rules(), "daily", str(day)))
        game.play(DRAW)
        game.started_on = day
        unfinished.append(SavedGame.of(game))
    facts: dict[Ledger[Any, Any], Mapping[Any, Any]] = {ledger: {} for ledger in LEDGERS}
    facts[STARS] = made_up_stars(count)
    facts[SOLVED] = {ranks_of(result.deal_key): True for result in results[::20]}
    facts[ENDINGS] = {
        result.id: frozenset([Ending(result.finished_on, result.won, 50, frozenset(), "." * 65)])
        for result in results
    }
    return Backup(Settings(), unfinished, [], results, NO_STREAKS.after(results), [], facts).text()


def fill_history(store: Store, count: int, seed: int = 1) -> None:
    for key, text in history_items(count, seed).items():
        store.set(key, text)
