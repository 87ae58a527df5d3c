"""Your own deal: a number, a link, or cards that are typed or tapped in, with a goal.

The reader and the view are imported when the screen opens, to keep them out of start-up.
"""

from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Any

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View
from puffin_bluff.deals.deal import Deal
from puffin_bluff.engine.goals import CHOICES, CLEAR, Goal
from puffin_bluff.records.small_records import Draft
from puffin_bluff.settings import Setting, Settings
from puffin_bluff.words import phrase

if TYPE_CHECKING:
    from puffin_bluff.app.screens.own_entry import Entry, Stage
    from puffin_bluff.typed.pad import Pad

_LONGEST_EDIT = 24  # characters that one change may replace, and still leave the same deal


class OwnDeal(Screen):
    template = "own-deal"
    title = phrase("Your own deal")
    _arrivals = 0

    def __init__(self, state: State) -> None:
        self._entry = _entry_of(state.records.draft(), state, "typing")

    @property
    def has_suits(self) -> bool:
        return self._entry.reading.written.has_suits

    def submit(self, state: State, typed: str) -> Deal | None:
        """The deal; or else None, and the fault is shown."""
        self.write(state, typed)
        self._entry.finish()
        return deal if isinstance(deal := self._entry.outcome, Deal) else None

    def write(self, state: State, typed: str) -> None:
        """The switch that reverses the stock belongs to one text, and goes off with it."""
        draft = self._entry.draft
        if typed == draft.text:
            return
        is_reversed = draft.reverse_stock and _is_edit(draft.text, typed)
        self._keep(state, draft._replace(text=typed, reverse_stock=is_reversed), "typing")
        if isinstance(deal := self._entry.reading.deal, Deal):  # A link may bring these.
            if deal.rules != (draft.rules or state.settings.rules):
                self._change(state, rules=deal.rules)
            if deal.setup.goal in CHOICES and deal.setup.goal != CLEAR:
                self._change(state, goal=deal.setup.goal)

    # The pad

    def can_add(self, _: State, rank: int) -> bool:
        return not self._entry.reading.is_named and self._entry.pad.can_enter(rank)

    def add(self, state: State, rank: int) -> None:
        self._enter(state, self._entry.pad.with_rank(rank))

    def can_go_on(self, _: State) -> bool:
        return not self._entry.reading.is_named and bool(self._entry.pad.place)

    def go_on(self, state: State) -> None:
        """One key has whatever can follow, other than a card: a gap, the waste, or the end."""
        pad = self._entry.pad
        pile = pad.place and pad.place.pile
        if pile == "waste":
            self._entry.finish()
            self._arrivals += 1
        else:
            self._enter(state, pad.with_gap() if pile == "pyramid" else pad.at_waste())

    def can_choose_place(self, _: State, name: str) -> bool:
        return not self._entry.reading.is_named and bool(self._entry.pad.place_named(name))

    def choose_place(self, _: State, name: str) -> None:
        self._entry.choose_place(name)

    def can_take_back(self, _: State) -> bool:
        entry = self._entry
        return bool(entry.draft.text) and not entry.reading.is_named and entry.pad.can_take_back

    def take_back(self, state: State) -> None:
        self._enter(state, self._entry.pad.taken_back())

    def arrivals(self, state: State) -> int:
        return self._arrivals  # On a short screen, Play comes up over the pad.

    # The choices

    def clear(self, state: State) -> None:
        """Fifty-two taps are too many to lose to one, so a second press brings them back."""
        if self._entry.draft.text:
            state.cleared_draft = self._entry.draft
            self._keep(state, Draft(), "typing")
        elif state.cleared_draft:
            self._keep(state, state.cleared_draft, "typing")

    def can_clear(self, state: State) -> bool:
        return bool(self._entry.draft.text or state.cleared_draft)

    def reverse_stock(self, state: State, *_: str) -> None:
        self._change(state, reverse_stock=not self._entry.draft.reverse_stock)

    def choose_pass(self, state: State, _: str, number: int) -> None:
        self._change(state, text=str(self._entry.pad.in_pass(number).written))

    def choose_goal(self, state: State, _: str, goal: Goal) -> None:
        self._change(state, goal=goal)

    def can_choose(self, _: State, setting: Setting[Any], __: str) -> bool:
        return setting in (Settings.rule_set, Settings.passes)

    def choose(self, state: State, setting: Setting[Any], value: str) -> None:
        """For this deal alone. The settings stay as they are."""
        rules = self._entry.rules
        chosen = Settings(rule_set=rules.name, passes=rules.passes_text)
        rules = chosen.choosing(setting, setting.parse(value)).rules
        self._change(state, rules=rules if rules != state.settings.rules else None)

    def view(self, state: State) -> View:
        from puffin_bluff.app.screens.own_deal_view import own_deal_view

        return own_deal_view(self._entry, state)

    def _enter(self, state: State, pad: "Pad") -> None:
        """After a correction, things stand as they stood before the card was chosen."""
        stage = self._entry.stage if self._entry.pad.is_correcting else "tapping"
        self._keep(state, self._entry.draft._replace(text=str(pad.written)), stage)
        self._entry.pad = pad
        self._arrivals += self._entry.is_due

    def _change(self, state: State, **changes: Any) -> None:
        self._keep(state, self._entry.draft._replace(**changes), self._entry.stage)

    def _keep(self, state: State, draft: Draft, stage: "Stage") -> None:
        if draft.text:
            state.cleared_draft = None
        self._entry = _entry_of(draft, state, stage)
        state.writes.append(lambda records: records.save_draft(draft))


def _entry_of(draft: Draft, state: State, stage: "Stage") -> "Entry":
    from puffin_bluff.app.screens.own_entry import Entry

    return Entry(draft, state.settings.rules, state.today, stage)


def _is_edit(old: str, new: str) -> bool:
    """Whether `new` keeps nearly all of `old`, as typing does and pasting another deal does not."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return len(old) - head - tail <= min(_LONGEST_EDIT, len(old) // 2)


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
