"""A long, made-up history, for benchmarks and tests."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.engine.rules import ALL_RULES, Rules
from puffin_bluff.engine.shuffle import LAST_DEAL
from puffin_bluff.play.counting import Result
from puffin_bluff.play.stars import Challenge, Standing
from puffin_bluff.records.history import pages_of
from puffin_bluff.records.results import PAGE
from puffin_bluff.records.standings import STANDINGS, Standings, name_of
from puffin_bluff.records.storage import PREFIX, text_of
from puffin_bluff.records.store import Store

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


def star_items(count: int, seed: int = 1) -> dict[str, str]:
    """The same for their pars and best wins, with a made-up par for every deal."""
    shards: dict[str, dict[Challenge, Standing]] = {}
    for game in finished_games(count, seed):
        standing = game.standing._replace(par=min(game.move_count, 45))
        shards.setdefault(name_of(game.challenge), {})[game.challenge] = standing
    records: dict[str, Standings] = dict(shards)
    return {PREFIX + name: text_of(STANDINGS, shard) for name, shard in records.items()}


def fill_history(store: Store, count: int, seed: int = 1) -> None:
    for key, text in history_items(count, seed).items():
        store.set(key, text)
