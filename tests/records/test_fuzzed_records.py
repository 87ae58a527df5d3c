"""Whatever is done to a record or a file, it loads whole or is refused, and nothing is erased."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from puffin_bluff.records.vault import DAMAGED_NOTICE, NEWER_NOTICE

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import ORDERED_DECK
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import ALL_RULES
from puffin_bluff.play.game import Game
from tests.records.support import TODAY, FlakyStore, deal, draw, open_tab, set_aside, state

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
STORAGE = json.loads((FIXTURES / "storage.json").read_text(encoding="utf-8"))
EXPORT = (FIXTURES / "export.json").read_text(encoding="utf-8")

seeded = settings(max_examples=200, deadline=None, derandomize=True, database=None)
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


@seeded
@given(st.data(), st.sampled_from(sorted(STORAGE)), st.booleans())
def test_a_spoilt_record_stops_nothing_and_is_never_erased(data, key, full):
    text = data.draw(spoilt(STORAGE[key]))
    store = FlakyStore(STORAGE | {key: text})
    store.capacity = store.size if full else None
    keeper = open_tab(store)
    keeper.current_game()
    for saved in keeper._slots.peek_all():
        keeper.load_game(saved.day)
    assert all(result.deal.cards for result in keeper.statistics().recent)
    assert keeper.calendar().streak(TODAY) <= keeper.calendar().best_streak
    open_tab(FlakyStore()).import_bytes(keeper.export_text().encode())
    assert all(store.items[other] == STORAGE[other] for other in STORAGE if other != key)

    notices = keeper.take_notices()
    keeper.change_settings(keeper.settings._replace(sound=False))
    keeper.note_dealt(1)
    draw(keeper, deal(keeper))
    if notices == [NEWER_NOTICE]:
        assert store.items[key] == text
    elif notices:
        assert notices == [DAMAGED_NOTICE]
        assert text in [store.items.get(key), *set_aside(store)]


@seeded
@given(spoilt(EXPORT).map(lambda text: text.encode("utf-8", "surrogatepass")) | st.binary())
def test_a_spoilt_file_imports_whole_or_not_at_all(data):
    store = FlakyStore()
    with suppress(MalformedError):
        open_tab(store).import_bytes(data)
        assert open_tab(store).import_bytes(data) == "That file holds nothing new."
        keeper = open_tab(store)
        assert len(json.loads(keeper.export_text())["results"]) == len(json.loads(data)["results"])
        assert keeper.take_notices() == []
        return
    assert store.items == {}


@settings(seeded, max_examples=50)
@given(st.permutations(ORDERED_DECK), st.sampled_from(ALL_RULES), st.randoms(use_true_random=False))
def test_any_game_comes_back_as_it_was(cards, rules, rng):
    game = Game("any", Deal.of_cards(cards), rules)
    for _ in range(rng.randrange(90)):
        if moves := game.position.legal_moves() * 9 + game.position.magic_moves():
            game.play(rng.choice(moves))
    game.started_on = TODAY
    game.rewind(rng.randint(0, len(game.moves)))
    store = FlakyStore()
    open_tab(store).replace_game(game, TODAY)
    assert state(open_tab(store).current_game()) == state(game)
