"""The kinds of deal. Choosing one deals it, and makes it the kind that New deal gives."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, aria, enabled, icon, items, note, shown, text
from puffin_bluff.deals.deal import GRADED_KINDS, SUPPLIED_KINDS
from puffin_bluff.deals.supply import has_graded
from puffin_bluff.describe import names
from puffin_bluff.words import explain, phrase, say
from puffin_bluff.words.labels import KIND_NOTES, KINDS
from puffin_bluff.words.reasons import Why


class Kinds(Screen):
    template = "kinds"
    title = phrase("Kind of deal")

    def view(self, state: State) -> View:
        return {
            "kinds": items(_kind_view(kind, state) for kind in SUPPLIED_KINDS),
            "why-not": note(no_graded_note(state)),
            "rules": text(names.rules(state.settings.rules)),
        }


def kind_button_view(state: State) -> View:
    """For the button that stands beside New deal, and opens this screen."""
    kind = state.settings.next_kind
    return {
        "kind-button": {"aria-label": names.chosen_kind(kind)},
        "kind-name": text(say(KINDS[kind])),
    }


def is_on_offer(_: object, state: State, kind: str) -> bool:
    return kind not in GRADED_KINDS or has_graded(state.settings.rules)


def no_graded_note(state: State) -> str:
    return "" if has_graded(state.settings.rules) else explain(Why.NO_GRADED_DEALS())


def _kind_view(kind: str, state: State) -> View:
    note_id, chosen = f"kind-note-{kind}", state.settings.next_kind
    return {
        "kind": {
            "data-value": kind,
            "aria-current": aria(kind == chosen),
            "aria-describedby": note_id,
            **enabled(is_on_offer(None, state, kind)),
        },
        "picture": icon(f"kind-{kind}"),
        "name": text(say(KINDS[kind])),
        "current": shown(kind == chosen),
        "note": {**text(say(KIND_NOTES[kind])), "id": note_id},
    }
