"""Your own deal: a number, a link, or cards that are typed or tapped in, with a goal.

The reader and the drawing are imported when the screen opens, to keep them out of start-up.
"""

from collections.abc import Mapping
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Any

from puffin_bluff.app import intents
from puffin_bluff.app.screens.settings import segments_view
from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import Properties, View, aria, enabled, items, shown, text
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe import goals, names
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.goals import CHOICES, Goal
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.setup import LaidOut
from puffin_bluff.policies import policy_of
from puffin_bluff.records.small_records import Draft
from puffin_bluff.settings import Setting, Settings
from puffin_bluff.words import explain, phrase, say

if TYPE_CHECKING:
    from puffin_bluff.typed.pad import Pad

_LONGEST_EDIT = 24  # characters that one change may replace, and still leave the same deal


class OwnDeal(Screen):
    template = "own-deal"
    title = phrase("Your own deal")
    _pad: "Pad"
    _was_submitted = False
    _arrivals = 0
    # A part-played game looks whole each time that its ranks come even, so its player says when.
    _is_entering = False

    def __init__(self, state: State) -> None:
        self._read(state, state.records.draft())

    @property
    def has_suits(self) -> bool:
        return self._reading.written.has_suits

    def rules(self, state: State) -> Rules:
        """Those chosen here, which leave the settings as they are. Some deals have their own."""
        return self._own_rules() or self._draft.rules or state.settings.rules

    def submit(self, state: State, typed: str) -> Deal | None:
        """The deal; or else None, and the fault is shown."""
        self.write(state, typed)
        self._finish()
        return deal if isinstance(deal := self._outcome(state), Deal) else None

    def write(self, state: State, typed: str) -> None:
        """The switch that reverses the stock belongs to one text, and goes off with it."""
        if typed != self._draft.text:
            is_reversed = self._draft.reverse_stock and _is_edit(self._draft.text, typed)
            self._keep(state, self._draft._replace(text=typed, reverse_stock=is_reversed))
            self._is_entering, deal = False, self._reading.deal
            if isinstance(deal, Deal) and deal.rules != (self._draft.rules or state.settings.rules):
                self._keep(state, self._draft._replace(rules=deal.rules))
            if isinstance(deal, Deal) and deal.setup.goal in CHOICES[1:]:
                self.choose_goal(state, "", deal.setup.goal)

    def can_add(self, _: State, rank: int) -> bool:
        return not self._reading.is_named and self._pad.can_enter(rank)

    def add(self, state: State, rank: int) -> None:
        self._enter(state, self._pad.with_rank(rank))

    def can_go_on(self, _: State) -> bool:
        return bool(self._pad.place) and not self._reading.is_named

    def go_on(self, state: State) -> None:
        """One key has whatever can follow, other than a card: a gap, the waste, or the end."""
        pile = self._pad.place and self._pad.place.pile
        if pile == "waste":
            self._finish()
        else:
            self._enter(state, self._pad.with_gap() if pile == "pyramid" else self._pad.at_waste())

    def can_choose_place(self, _: State, name: str) -> bool:
        return bool(self._pad.place_named(name)) and not self._reading.is_named

    def choose_place(self, _: State, name: str) -> None:
        """A second tap on a card lets go of it."""
        self._was_submitted |= self._is_due()
        place = self._pad.place_named(name)
        is_let_go = self._pad.is_correcting and place == self._pad.chosen
        self._pad = self._pad._replace(chosen=None if is_let_go else place)
        self._arrivals += is_let_go and not self._is_entering
        self._is_entering |= not (is_let_go or self._pad.is_correcting)

    def arrivals(self, state: State) -> int:
        return self._arrivals  # On a short screen, Play comes up over the pad.

    def has_text(self, _: State) -> bool:
        return bool(self._draft.text)

    def can_take_back(self, state: State) -> bool:
        return self.has_text(state) and self._pad.can_take_back

    def take_back(self, state: State) -> None:
        if self._reading.is_named:
            self.write(state, "")
        else:
            self._enter(state, self._pad.taken_back())

    def choose_pass(self, state: State, _: str, number: int) -> None:
        text = str(self._pad.in_pass(number).written)
        self._keep(state, self._draft._replace(text=text))
        self._was_submitted = True

    def choose_goal(self, state: State, _: str, goal: Goal) -> None:
        was_submitted = self._was_submitted
        self._keep(state, self._draft._replace(goal=goal))
        self._was_submitted = was_submitted

    def clear(self, state: State) -> None:
        """Fifty-two taps are too many to lose to one, so a second press brings them back."""
        if self.has_text(state):
            state.cleared_draft = self._draft
            self._keep(state, Draft())
            self._is_entering = False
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
        from puffin_bluff.app.screens.own_deal_drawing import drawing_view, pad_view

        reading, rules, deal = self._reading, self.rules(state), self._outcome(state)
        is_due, is_whole = self._is_due(), isinstance(deal, Deal)
        fault = explain(deal.reason) if is_due and isinstance(deal, MalformedError) else ""
        restores = bool(state.cleared_draft) and not self.has_text(state)
        has_stars_to_lose = (
            isinstance(deal, Deal)
            and not isinstance(deal.setup.opening, LaidOut)
            and not state.records.has_seen_solved(deal.key)
        )
        choices = ((Settings.rule_set, rules.name), (Settings.passes, rules.passes_text))
        return {
            **drawing_view(reading, self._pad, shows_place=not is_due),
            **pad_view(self._pad, state),
            "reversed": shown(self._draft.reverse_stock and not reading.is_named),
            "rules": text(names.rules(rules)),
            "typed": {"value": self._draft.text, "aria-invalid": aria(fault)},
            "clear": {**enabled(state.allows(intents.CLEAR_OWN())), "data-undoes": restores},
            "entry": {"hidden": reading.is_named},
            "reverse": {"checked": self._draft.reverse_stock},
            "segments": {
                **items(segments_view(*choice) for choice in choices),
                "hidden": bool(self._own_rules()),
            },
            "foot": {"data-due": is_due and (is_whole or bool(fault))},
            **self._asking_view(rules),
            "fault": text(fault),
            "cost": shown(has_stars_to_lose),
        }

    def _asking_view(self, rules: Rules) -> View:
        """The two things that the cards don't show: the goal, and the pass."""
        written, goal = self._reading.written, str(self._draft.goal)
        now = int(written.notes.get("pass", 1))
        passes = {
            str(number): say("Pass {number}", number=number)
            for number in range(1, (rules.passes or 0) + 1)
        }
        asks_pass = written.is_part_played and len(passes) > 1 and not self._reading.is_named
        return {
            "goal-choice": shown(self._takes_goal()),
            "goals": _options({str(one): goals.choice(one, rules) for one in CHOICES}, goal),
            "pass-choice": shown(asks_pass),
            "passes": _options(passes, str(now)),
        }

    def _is_due(self) -> bool:
        """Whether the entry is over. A deal that is still being entered is not yet wrong."""
        is_over = self._was_submitted or isinstance(self._reading.deal, Deal)
        is_over = (is_over and not self._is_entering) or not self._pad.place
        return is_over and not self._pad.is_correcting

    def _outcome(self, state: State) -> Deal | MalformedError:
        deal = self._reading.deal
        if isinstance(deal, MalformedError):
            return deal
        try:
            deal = deal.under(self.rules(state))
        except MalformedError as error:
            return error
        deal = deal.with_goal(self._draft.goal) if self._takes_goal() else deal
        is_over = deal.setup.goal.objection(deal.setup.start())
        return MalformedError(is_over) if is_over else deal

    def _own_rules(self) -> Rules | None:
        deal = self._reading.deal
        return deal.rules if isinstance(deal, Deal) and policy_of(deal).has_own_rules else None

    def _takes_goal(self) -> bool:
        """A date's deal has its own, and so has the printed position of a puzzle."""
        deal = self._reading.deal
        return not isinstance(deal, Deal) or (not self._own_rules() and deal.setup.goal in CHOICES)

    def _enter(self, state: State, pad: "Pad") -> None:
        """After a correction, things stand as they stood before the card was chosen."""
        was_correcting, was_submitted = self._pad.is_correcting, self._was_submitted
        self._keep(state, self._draft._replace(text=str(pad.written)))
        self._pad = pad
        self._is_entering |= not was_correcting
        self._was_submitted = was_correcting and was_submitted
        self._arrivals += self._is_due()

    def _finish(self) -> None:
        was_due = self._is_due()
        self._pad = self._pad._replace(chosen=None)
        self._is_entering, self._was_submitted = False, True
        self._arrivals += not was_due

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
        self._draft, self._reading, self._pad = draft, reading, Pad(reading.written)
        self._was_submitted = False


def _options(labels: Mapping[str, str], chosen: str) -> Properties:
    options = ({"option": {"value": value, **text(label)}} for value, label in labels.items())
    return {**items(options), "value": chosen}


def _is_edit(old: str, new: str) -> bool:
    """Whether `new` keeps nearly all of `old`, as typing does and pasting another deal does not."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return len(old) - head - tail <= min(_LONGEST_EDIT, len(old) // 2)


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
