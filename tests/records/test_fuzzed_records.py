"""Whatever is done to a record or a file, it loads whole or is refused, and nothing is erased."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.play.game import Game
from tests.records.support import (
    NOTHING,
    TODAY,
    FlakyStore,
    bring_in,
    choose,
    deal,
    draw,
    export,
    note_dealt,
    open_tab,
    save,
    set_aside,
    state,
)
from tests.samples import times

FIXTURES = Path(__file__).parents[1] / "fixtures"

seeded = settings(max_examples=times(60, 200), deadline=None, derandomize=True, database=None)
each_version = pytest.mark.parametrize(
    "version", ["format-1", "version-2", "version-3", "version-4", "version-4-twins", "version-5"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@st.composite
def spliced(choose, text):
    start = choose(st.integers(0, len(text)))
    end = choose(st.sampled_from([start, start + 1, start + 3, len(text)]))
    patch = choose(st.text('0129aAzZ./*"{}[], \\é\ud800', max_size=2))
    return text[:start] + patch + text[end:]


@st.composite
def mistyped(choose, value):
    """`value`, with one part of it dropped, replaced or misspelt."""
    if isinstance(value, str) and choose(st.booleans()):
        return choose(spliced(value))
    if not value or not isinstance(value, dict | list) or choose(st.integers(0, 9)) == 9:
        return choose(json_values)
    copy = value.copy()
    key = choose(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if choose(st.integers(0, 5)) == 5:
        del copy[key]
    else:
        copy[key] = choose(mistyped(value[key]))
    return copy


def spoilt(text):
    return spliced(text) | mistyped(json.loads(text)).map(json.dumps)


@each_version
@seeded
@given(st.data(), st.booleans())
def test_a_spoilt_record_stops_nothing_and_is_never_erased(version, data, full):
    storage = json.loads((FIXTURES / version / "storage.json").read_bytes())
    key = data.draw(st.sampled_from(sorted(storage)))
    text = data.draw(spoilt(storage[key]))
    store = FlakyStore(storage | {key: text})
    store.capacity = store.size if full else None
    keeper = open_tab(store)
    keeper.last_game()
    for name in keeper.saved_games():
        keeper.restore(name)
    assert all(result.deal.setup.cards for result in keeper.statistics().recent)
    assert keeper.calendar(TODAY).streak <= keeper.calendar(TODAY).best_streak
    bring_in(open_tab(FlakyStore()), export(keeper))
    keeper.flush()
    assert all(store.items[other] == storage[other] for other in storage if other != key)

    faults = set(keeper.faults)
    choose(keeper, sound=False)
    note_dealt(keeper, 1)
    draw(keeper, deal(keeper))
    if faults == {"newer"}:
        assert store.items[key] == text
    elif faults:
        assert faults == {"damaged"}
        assert text in [store.items.get(key), *set_aside(store)]


@each_version
@seeded
@given(st.data())
def test_a_spoilt_file_imports_whole_or_not_at_all(version, source):
    texts = spoilt((FIXTURES / version / "export.json").read_text(encoding="utf-8"))
    data = source.draw(texts.map(lambda text: text.encode("utf-8", "surrogatepass")) | st.binary())
    store = FlakyStore()
    with suppress(MalformedError):
        bring_in(open_tab(store), data)
        assert bring_in(open_tab(store), data) == NOTHING
        keeper = open_tab(store)
        assert len(json.loads(export(keeper))["results"]) == len(json.loads(data)["results"])
        assert not keeper.faults
        return
    assert store.items == {}


@settings(seeded, max_examples=50)
@given(st.permutations(ORDERED_DECK), st.sampled_from(ALL_RULES), st.randoms(use_true_random=False))
def test_any_game_comes_back_as_it_was(cards, rules, rng):
    game = Game("any", Deal.of(cards, rules))
    for _ in range(rng.randrange(90)):
        if moves := game.position.legal_moves() * 9 + game.position.magic_moves():
            game.play(rng.choice(moves))
    game.started_on = TODAY
    game.rewind(rng.randint(0, len(game.moves)))
    store = FlakyStore()
    save(open_tab(store), game)
    assert state(open_tab(store).last_game()) == state(game)
