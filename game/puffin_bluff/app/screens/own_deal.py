"""Your own deal: a number, a link, or 52 cards that are typed or tapped in.

The reader and the drawing are imported when the screen opens, to keep them out of start-up.
"""

from itertools import takewhile
from operator import eq
from typing import Any

from puffin_bluff.app import intents
from puffin_bluff.app.screens.settings import segments_view
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, aria, enabled, items, shown, text
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe import names
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.rules import Rules
from puffin_bluff.policies import policy_of
from puffin_bluff.records.small_records import Draft
from puffin_bluff.settings import Setting, Settings
from puffin_bluff.words import explain, phrase

_LONGEST_EDIT = 24  # characters that one change may replace, and still leave the same deal


class OwnDeal(Screen):
    template = "own-deal"
    title = phrase("Your own deal")
    _times_filled = 0

    def __init__(self, state: State) -> None:
        self._read(state, state.records.draft())

    def rules(self, state: State) -> Rules:
        """Those chosen here, which leave the settings as they are. Some deals have their own."""
        return self._own_rules() or self._draft.rules or state.settings.rules

    def submit(self, state: State, typed: str) -> Deal | None:
        """The deal; or else None, and the fault is shown."""
        self.write(state, typed)
        self._was_submitted = True
        deal = self._pad.reading.deal
        return deal.under(self.rules(state)) if isinstance(deal, Deal) else None

    def write(self, state: State, typed: str) -> None:
        """The switch that reverses the stock belongs to one text, and goes off with it."""
        if typed != self._draft.text:
            is_reversed = self._draft.reverse_stock and _is_edit(self._draft.text, typed)
            self._keep(state, self._draft._replace(text=typed, reverse_stock=is_reversed))
            deal = self._pad.reading.deal
            if isinstance(deal, Deal) and deal.rules != (self._draft.rules or state.settings.rules):
                self._keep(state, self._draft._replace(rules=deal.rules))

    def can_add(self, _: State, rank: int) -> bool:
        return self._pad.can_add(rank)

    def add(self, state: State, rank: int) -> None:
        self._keep(state, self._draft._replace(text=self._pad.with_rank(rank)))
        if self._pad.reading.written == len(self._pad.reading.slots):
            self._times_filled += 1

    def arrivals(self, state: State) -> int:
        return self._times_filled  # On a short screen, Play then comes up over the pad.

    def has_text(self, _: State) -> bool:
        return bool(self._draft.text)

    def take_back(self, state: State) -> None:
        self._keep(state, self._draft._replace(text=self._pad.without_last()))

    def clear(self, state: State) -> None:
        """Fifty-two taps are too many to lose to one, so a second press brings them back."""
        if self.has_text(state):
            state.cleared_draft = self._draft
            self._keep(state, Draft())
        elif state.cleared_draft:
            self._keep(state, state.cleared_draft)

    def can_clear(self, state: State) -> bool:
        return self.has_text(state) or bool(state.cleared_draft)

    def reverse_stock(self, state: State, *_: str) -> None:
        self._keep(state, self._draft._replace(reverse_stock=not self._draft.reverse_stock))

    def can_choose(self, _: State, setting: Setting[Any], __: str) -> bool:
        return setting in (Settings.rule_set, Settings.passes)

    def choose(self, state: State, setting: Setting[Any], value: str) -> None:
        rules = self.rules(state)
        chosen = Settings(rule_set=rules.name, passes=rules.passes_text)
        rules = chosen.choosing(setting, setting.parse(value)).rules
        is_own = rules != state.settings.rules
        self._keep(state, self._draft._replace(rules=rules if is_own else None))

    def view(self, state: State) -> View:
        from puffin_bluff.app.screens.own_deal_drawing import drawing_view, keys_view

        reading, rules = self._pad.reading, self.rules(state)
        deal = reading.deal
        # A deal that is still being entered is not yet wrong.
        is_due = self._was_submitted or reading.written >= len(reading.slots)
        fault = explain(deal.reason) if is_due and isinstance(deal, MalformedError) else ""
        is_named = isinstance(deal, Deal) and not reading.written
        restores = bool(state.cleared_draft) and not self.has_text(state)
        has_stars_to_lose = isinstance(deal, Deal) and not state.records.has_seen_solved(deal.key)
        choices = ((Settings.rule_set, rules.name), (Settings.passes, rules.passes_text))
        return {
            **drawing_view(reading, reverse_stock=self._draft.reverse_stock),
            "rules": text(names.rules(rules)),
            "typed": {"value": self._draft.text, "aria-invalid": aria(fault)},
            "clear": {**enabled(state.allows(intents.CLEAR_OWN())), "data-undoes": restores},
            "entry": {"hidden": is_named},
            "keys": items(keys_view(state)),
            "take-back": enabled(state.allows(intents.TAKE_BACK())),
            "reverse": {"checked": self._draft.reverse_stock},
            "segments": {
                **items(segments_view(*choice) for choice in choices),
                "hidden": bool(self._own_rules()),
            },
            "foot": {"data-due": bool(fault) or isinstance(deal, Deal)},
            "fault": text(fault),
            "cost": shown(has_stars_to_lose),
        }

    def _own_rules(self) -> Rules | None:
        deal = self._pad.reading.deal
        return deal.rules if isinstance(deal, Deal) and policy_of(deal).has_own_place else None

    def _keep(self, state: State, draft: Draft) -> None:
        if draft.text:
            state.cleared_draft = None
        self._read(state, draft)
        state.writes.append(lambda records: records.save_draft(draft))

    def _read(self, state: State, draft: Draft) -> None:
        from puffin_bluff.typed.one_deal import read_text
        from puffin_bluff.typed.pad import Pad

        rules = draft.rules or state.settings.rules
        reading = read_text(draft.text, rules, state.today)
        if draft.reverse_stock:  # It turns what is drawn, even if a label has turned that already.
            turned = not reading.is_reversed
            reading = read_text(draft.text, rules, state.today, reverse_stock=turned)
        self._draft, self._pad = draft, Pad(draft.text, reading)
        self._was_submitted = False


def _is_edit(old: str, new: str) -> bool:
    """Whether `new` keeps nearly all of `old`, as typing does and pasting another deal does not."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return len(old) - head - tail <= min(_LONGEST_EDIT, len(old) // 2)


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
