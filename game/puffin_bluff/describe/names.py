"""Words for the game's own values: a deal, its rules, a move, a time."""

from collections.abc import Mapping

from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.play.game import Game
from puffin_bluff.words import per_language, phrase, phrase_in, say, say_counted, say_in
from puffin_bluff.words.labels import KINDS, RULE_SETS

DO = {
    "draw": phrase("Draw from the stock."),
    "recycle": phrase("Turn the waste over."),
    "magic": phrase("Use magic on {cards.object}."),
    "king": phrase("Remove {cards.object}."),
    "pair": phrase("Pair {cards.object}."),
}
_AIDS = {
    "hint": phrase_in("aid", "hints"),
    "go-back": phrase_in("aid", "Go back"),
    "magic": phrase_in("aid", "magic"),
    "warning": phrase_in("aid", "a warning"),
    "review": phrase_in("aid", "Review"),
    "solution": phrase_in("aid", "a watched solution"),
}


def facts(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def wins_of(wins: int, size: int) -> str:
    return say("{wins} of {size}", wins=wins, size=size)


def numbered(number: int | None) -> str:
    return say("#{number}", number=str(number)) if number else ""


def own_deal(number: int | None) -> str:
    return say("Deal #{number}", number=str(number)) if number else say("Your own deal")


def of_kind(kind: str, which: str) -> str:
    return facts(say(KINDS[kind]), which)


def chosen_kind(kind: str) -> str:
    return say("{name}: {value}", name=say("Kind of deal"), value=say(KINDS[kind]))


def practice(which: str) -> str:
    return facts(say("Practice"), which)


@per_language
def rules(rules: Rules) -> str:
    name = say(RULE_SETS[rules.name])
    if not rules.has_stock:
        return say("{name} rules", name=name)
    if rules.passes is None:
        return say("{name} rules, unlimited passes", name=name)
    return say_counted(
        "{name} rules, {count} pass", "{name} rules, {count} passes", rules.passes, name=name
    )


@per_language
def house_rules(rules: Rules) -> str:
    """The name of a rule set that departs from the usual game; else nothing."""
    traits = rules.traits
    departs = traits.covered_pairs or rules.clears_every_card or traits.cards_per_draw > 1
    return say(RULE_SETS[rules.name]) if departs else ""


def passes_left(position: Position) -> str:
    if position.recycles_left is None:
        return say("Pass {number}", number=position.pass_number)
    if position.recycles_left == 0:
        return say("Last pass") if position.stock else say("No passes left")
    return say("Pass {number} of {limit}", number=position.pass_number, limit=position.rules.passes)


def move(sentences: Mapping[str, str], move: Move, **values: object) -> str:
    """`sentences` has one for each kind of move, as `DO` has."""
    kind = move.kind if move.kind != "remove" else "king" if len(move.cards) == 1 else "pair"
    return say(sentences[kind], cards=move.cards, **values)


def help_had(game: Game) -> list[str]:
    """Each as it reads after "with"."""
    return [say(name) for aid, name in _AIDS.items() if aid in game.help_had]


def which_try(game: Game) -> str:
    """For a game from before tries were counted, only that it was a replay."""
    if not game.tries:
        return say_in("one game", "Replay") if game.practice else ""
    return say("First try") if game.tries == 1 else say("Try {number}", number=game.tries)
