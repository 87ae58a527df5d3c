"""Deals that are typed in the page's language, or in another."""

from itertools import combinations

import pytest

from puffin_bluff import words
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.vocabulary import unaccented, words_for
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.shuffle import shuffled
from puffin_bluff.policies.links import parse_link
from puffin_bluff.typed.labels import MEANINGS
from puffin_bluff.typed.one_deal import read_text
from puffin_bluff.typed.pad import Pad
from puffin_bluff.words.language import ENGLISH
from tests.deals.writings import (
    BACKWARDS,
    CARDS,
    CONTEXT,
    DECK,
    DOWNWARDS,
    LINE,
    PYRAMID,
    ROW_ENDS,
    ROWS,
    STOCK,
    WRITINGS,
    cut,
    labelled,
    lines,
    read_deal,
    sample,
    with_suits,
)
from tests.games import HALF_PLAYED_TEXT
from tests.languages import LANGUAGES, TRANSLATED, for_python
from tests.samples import some

COURTS = {"de": "BDK", "es": "JDR", "fr": "VDR", "it": "FDR", "pt": "VDR"}
LABELS = {  # the pyramid, the stock with its top card last, and the waste
    "de": ("Pyramide", "Stapel (von unten nach oben)", "Ablage"),
    "es": ("Pirámide", "Mazo (carta superior al final)", "Descarte"),
    "fr": ("Pyramide ", "Pioche (carte du dessus en dernier) ", "Défausse "),
    "it": ("Piramide", "Mazzo (dal basso verso l'alto)", "Scarti"),
    "pt": ("PIRÂMIDE", "Monte (carta do topo por último)", "Descarte"),
}


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    words.speak(ENGLISH)


def speak(tag):
    words.speak(for_python(tag))


def with_courts(text, tag):
    return text.translate(str.maketrans("JQK", COURTS[tag])).replace("T", "10")


@pytest.mark.parametrize(
    ("tag", "name"), [("de", "german-top-last"), ("de", "german-courts"), ("fr", "french-courts")]
)
def test_a_deal_is_read_in_its_language_and_refused_in_english(tag, name):
    with pytest.raises(MalformedError, match=r"is not a (card|known label)"):
        read_deal(sample(name))
    speak(tag)
    assert read_deal(sample(name)).setup.cards == shuffled(617)


@pytest.mark.parametrize("tag", COURTS)
def test_court_letters_are_read(tag):
    speak(tag)
    line = with_courts(LINE, tag)
    spaced = with_suits(line, [" c", " d", " h", " s"]).upper()  # `10 D` is a diamond here,
    for text in (line, line.lower(), line.replace(" ", ""), spaced):
        assert read_deal(text) == Deal.of(DECK, Rules())
    ranks = lines(*cut([card[0] for card in CARDS], ROW_ENDS))  # and a ten and a Queen here.
    for text in (ranks, ranks.replace(" ", "")):
        assert read_deal(with_courts(text, tag)) == read_deal(ranks)


def test_as_is_an_ace_or_the_ace_of_spades_as_the_rest_of_the_deck_says():
    speak("fr")
    ranks = " ".join(card[0] for card in CARDS)
    assert read_deal(ranks.replace("A", "As")) == read_deal(ranks)
    assert read_deal(LINE) == Deal.of(DECK, Rules())


def test_one_letter_for_two_ranks_is_refused():
    speak("es")  # reina and rey
    with pytest.raises(MalformedError, match=r"King of .* are repeated"):
        read_deal(LINE.replace("Q", "R").replace("K", "R"))


@pytest.mark.parametrize("tag", TRANSLATED)
def test_what_the_page_writes_is_read(tag):
    speak(tag)
    names = [words.say_in("label of a card", "{card.name}", card=card) for card in DECK]
    for text in (", ".join(names), " ".join(names).upper(), unaccented(lines(*names))):
        assert read_deal(text) == Deal.of(DECK, Rules())
    rows = [words.say("Row {row}: {cards}", row=row, cards=ROWS[row - 1]) for row in DOWNWARDS]
    stock = words.say("Stock, from its top: {cards}", cards=STOCK)
    assert read_deal(lines(stock, *rows)) == Deal.of(DECK, Rules())
    turned = f"{words.say('Stock')} ({words.say('Reversed')}): {BACKWARDS}"
    assert read_deal(lines(PYRAMID, turned)) == Deal.of(DECK, Rules())
    number = words.say("#{number}", number="617")
    kinds = (words.say_in("kind of deal", "Random"), words.say("Practice"))
    for text in (words.say("Deal #{number}", number="617"), *(f"{k} · {number}" for k in kinds)):
        assert read_deal(text) == Deal.of(617, Rules())


@pytest.mark.parametrize("tag", LABELS)
def test_labels_are_read_in_their_language_and_never_misread_in_another(tag):
    pyramid, stock, waste = LABELS[tag]
    texts = [
        lines(f"{stock}: {BACKWARDS}", f"{pyramid}: {PYRAMID}"),
        lines(pyramid, *ROWS[:7], stock, BACKWARDS),
    ]
    for page in (tag, "en-GB", *some(TRANSLATED, 1)):
        speak(page)
        for text in texts:
            deal = read_text(text, *CONTEXT).deal
            assert deal == Deal.of(DECK, Rules()) or (
                page != tag and isinstance(deal, MalformedError)
            )
    speak(tag)
    passes = words.say("Pass {number} of {limit}", number=2, limit=2)
    start = read_deal(lines(*ROWS[:7], STOCK[3:], f"{waste}: {CARDS[28]}", passes)).setup.start()
    assert (start.waste, start.pass_number, start.rules.passes) == (DECK[28:29], 2, 2)


def test_a_word_for_the_stock_may_also_mean_the_whole_deck():
    speak("it")
    assert read_deal(lines("Mazzo:", *CARDS)) == Deal.of(DECK, Rules())
    assert read_deal(lines("Mazzo:", *CARDS[28:], *labelled("Fila {}: "))) == Deal.of(DECK, Rules())


@pytest.mark.parametrize("tag", some(TRANSLATED, 1))
def test_english_is_read_on_every_page(tag):
    speak(tag)
    assert [
        name for name, text in WRITINGS.items() if read_deal(text) != Deal.of(DECK, Rules())
    ] == []


@pytest.mark.parametrize("tag", LANGUAGES)
def test_no_word_of_a_label_has_two_meanings(tag):
    speak(tag)
    lists = [words_for(*messages) for messages in MEANINGS.values()]
    assert [one & other for one, other in combinations(lists, 2) if one & other] == []


def test_a_link_means_the_same_in_every_language():
    speak("de")
    with pytest.raises(MalformedError, match="is not a card"):
        parse_link(f"#cards={with_courts(''.join(CARDS), 'de')}", *CONTEXT)


@pytest.mark.parametrize(("text", "shorter"), [("Bh 7c Dd", "Jh / 7c"), ("B 4 7 D", "B / 4 7 /")])
def test_the_pad_takes_back_one_card(text, shorter):
    speak("de")
    assert str(Pad(read_text(text, *CONTEXT).written).taken_back().written) == shorter


@pytest.mark.parametrize("tag", LANGUAGES)
@pytest.mark.parametrize("end", ["", " of 3\nTray: Kh"])
def test_what_the_pad_writes_is_read(tag, end):
    speak(tag)
    for text in (HALF_PLAYED_TEXT, HALF_PLAYED_TEXT.replace("Stock", "Stock (top last)")):
        written = read_text(text + end, *CONTEXT).written
        assert read_text(str(written), *CONTEXT).written == written
        assert read_deal(str(written)) == read_deal(text + end)
