"""The kinds of deal. Choosing one deals it, and makes it the kind that New deal gives."""

from puffin_bluff.app.state import Screen, State
from puffin_bluff.app.view import View, aria, icon, items, shown, text
from puffin_bluff.deals.deal import SUPPLIED_KINDS
from puffin_bluff.describe import names
from puffin_bluff.words import phrase, say
from puffin_bluff.words.labels import KIND_NOTES, KINDS


class Kinds(Screen):
    template = "kinds"
    title = phrase("Kind of deal")

    def view(self, state: State) -> View:
        return {
            "kinds": items(_kind_view(kind, state.settings.kind) for kind in SUPPLIED_KINDS),
            "rules": text(names.rules(state.settings.rules)),
        }


def kind_button_view(state: State) -> View:
    """For the button that stands beside New deal, and opens this screen."""
    kind = state.settings.kind
    return {
        "kind-button": {"aria-label": names.chosen_kind(kind)},
        "kind-name": text(say(KINDS[kind])),
    }


def _kind_view(kind: str, chosen: str) -> View:
    note_id = f"kind-note-{kind}"
    return {
        "kind": {
            "data-value": kind,
            "aria-current": aria(kind == chosen),
            "aria-describedby": note_id,
        },
        "picture": icon(f"kind-{kind}"),
        "name": text(say(KINDS[kind])),
        "current": shown(kind == chosen),
        "note": {**text(say(KIND_NOTES[kind])), "id": note_id},
    }
