"""How "Your own deal" looks, around its drawing and its pad."""

from collections.abc import Mapping

from puffin_bluff.app import intents
from puffin_bluff.app.screens.own_deal_drawing import drawing_view, pad_view
from puffin_bluff.app.screens.own_entry import Entry
from puffin_bluff.app.screens.settings import passes_view, segments_view
from puffin_bluff.app.state import State
from puffin_bluff.app.view import Properties, View, aria, enabled, items, shown, text
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe import goals, names
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.goals import CHOICES
from puffin_bluff.engine.setup import LaidOut
from puffin_bluff.settings import Settings
from puffin_bluff.words import explain, say


def own_deal_view(entry: Entry, state: State) -> View:
    draft, reading, rules, deal = entry.draft, entry.reading, entry.rules, entry.outcome
    fault = explain(deal.reason) if entry.is_due and isinstance(deal, MalformedError) else ""
    restores = bool(state.cleared_draft) and not draft.text
    has_stars_to_lose = (
        isinstance(deal, Deal)
        and not isinstance(deal.setup.opening, LaidOut)
        and not state.records.has_seen_solved(deal.key)
    )
    choices = [segments_view(Settings.rule_set, rules.name), passes_view(rules)]
    return {
        **drawing_view(reading, entry.pad, shows_place=not entry.is_due),
        **pad_view(entry.pad, state),
        "reversed": shown(draft.reverse_stock and rules.has_stock and not reading.is_named),
        "stock-help": shown(rules.has_stock),
        "reserve-help": shown(not rules.has_stock),
        "reversing": shown(rules.has_stock),
        "rules": text(names.rules(rules)),
        "typed": {"value": draft.text, "aria-invalid": aria(fault)},
        "clear": {**enabled(state.allows(intents.CLEAR_OWN())), "data-undoes": restores},
        "entry": {"hidden": reading.is_named},
        "reverse": {"checked": draft.reverse_stock},
        "segments": {**items(choices), **shown(entry.takes_rules)},
        "foot": {"data-due": entry.is_due},
        **_asking_view(entry),
        "fault": text(fault),
        "cost": shown(has_stars_to_lose),
    }


def _asking_view(entry: Entry) -> View:
    """The two things that the cards don't show: the goal, and the pass."""
    written, rules = entry.reading.written, entry.rules
    passes = {str(n): say("Pass {number}", number=n) for n in range(1, (rules.passes or 0) + 1)}
    has_passes = rules.has_stock and len(passes) > 1
    asks_pass = written.is_part_played and has_passes and not entry.reading.is_named
    labels = {str(goal): goals.choice(goal, rules) for goal in CHOICES}
    return {
        "goal-choice": shown(entry.takes_goal),
        "goals": _options(labels, str(entry.draft.goal)),
        "pass-choice": shown(asks_pass),
        "passes": _options(passes, str(int(written.notes.get("pass", 1)))),
    }


def _options(labels: Mapping[str, str], chosen: str) -> Properties:
    options = ({"option": {"value": value, **text(label)}} for value, label in labels.items())
    return {**items(options), "value": chosen}
