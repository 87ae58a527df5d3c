"""How the game words things, on screen and to a screen reader."""

from collections.abc import Iterable
from datetime import date

from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.cards import Card
from puffin_bluff.engine.grammar import counted, listed
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import RULE_SETS, Rules
from puffin_bluff.play.layout import turned_card

KIND_NAMES = {
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "random": "Random",
    "daily": "Daily",
    "own": "Your own",
}
PASS_NAMES = {"1": "1", "2": "2", "3": "3", "unlimited": "Unlimited"}


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


def deal_name(deal: Deal) -> str:
    if deal.day:
        return f"Daily · {short_date(deal.day)}"
    if deal.number is None:
        return "Your own deal"
    if deal.kind == "own":
        return f"Deal #{deal.number}"
    return f"{KIND_NAMES[deal.kind]} · #{deal.number}"


def rules_name(rules: Rules) -> str:
    passes = counted(rules.passes, "pass", "passes") if rules.passes else "unlimited passes"
    return f"{RULE_SETS[rules.name]} rules, {passes}"


def the_cards(cards: Iterable[Card]) -> str:
    return listed([f"the {card.name}" for card in cards])


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def instruction(move: Move) -> str:
    """A move as something to do: "pair the 4 of clubs and the 9 of diamonds"."""
    if move.kind == "draw":
        return "draw from the stock"
    if move.kind == "recycle":
        return "turn the waste over"
    if move.kind == "magic":
        return f"use magic on {the_cards(move.cards)}"
    return f"{'remove' if len(move.cards) == 1 else 'pair'} {the_cards(move.cards)}"


def passes_left(position: Position) -> str:
    if position.recycles_left is None:
        return f"Pass {position.pass_number}"
    if position.recycles_left == 0:
        return "Last pass" if position.stock else "No passes left"
    return f"Pass {position.pass_number} of {position.rules.passes}"


def account(before: Position, move: Move, after: Position) -> str:
    """What a move did and what it freed."""
    if move.kind == "draw":
        left = counted(len(after.stock), "card")
        said = [f"Drew {the_cards(after.waste[-1:])}. {left} left in the stock."]
    elif move.kind == "recycle":
        said = [f"Turned the waste over. {passes_left(after)}."]
    elif move.kind == "magic":
        said = [f"Magic carried {the_cards(move.cards)} to the waste."]
    else:
        said = [f"Removed {the_cards(move.cards)}."]
    were_free = before.free_pyramid_cards()
    if freed := [card for card in after.free_pyramid_cards() if card not in were_free]:
        said.append(f"That freed {the_cards(freed)}.")
    if (turned := turned_card(after)) and turned != turned_card(before):
        said.append(f"The stock shows the {turned.name}.")
    if move.kind == "remove" and after.waste and after.waste[-1:] != before.waste[-1:]:
        said.append(f"The waste shows {the_cards(after.waste[-1:])}.")
    return " ".join(said)
