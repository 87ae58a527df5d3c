"""The puffin's speech bubble."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import AtTable, Reviewing, State
from puffin_bluff.app.view import View, aria, enabled, items, shown, text
from puffin_bluff.describe.table import FOLD, UNFOLD
from puffin_bluff.words import say


def topic(state: State) -> object:
    """A bubble that was folded away stays so until this changes."""
    advice = state.advice
    return state.mode if isinstance(state.mode, Reviewing) else (advice.words, advice.aside)


def toggle_fold(_: AtTable, state: State) -> None:
    state.folded = None if state.folded == topic(state) else topic(state)


def bubble_view(state: State, *, corner_is_free: bool) -> View:
    """On a phone its buttons hang beside the apex, unless today's deal is offered there."""
    advice, folded = state.advice, state.folded == topic(state)
    words = Advice() if advice.aside else advice
    count = 2 if advice.notice else 1  # as buttons. Any others stand back, as plain words.
    replies, others = advice.actions[:count], advice.actions[count:]
    return {
        "coach-lane": {"data-long": bool(advice.is_weighty or advice.actions)},
        "coach": {
            **shown(advice.words or advice.aside),
            "data-folded": folded,
            "data-notice": bool(advice.notice),
            "data-corner": corner_is_free,
        },
        "coach-title": text(words.title),
        "coach-text": text(advice.aside or words.text),
        "coach-more": text(words.more),
        "coach-replies": items(_action_view(action, state) for action in replies),
        "coach-others": items(_action_view(action, state) for action in others),
        "coach-close": shown((advice.title or advice.notice) and state.allows(intents.DISMISS())),
        "coach-fold": {
            "aria-expanded": aria(not folded),
            "aria-label": say(UNFOLD if folded else FOLD),
        },
    }


def _action_view(action: Action, state: State) -> View:
    verb, arguments = action.intent
    is_optional = state.advice.notice or verb is intents.SHOW_ME
    return {
        "action": {
            "data-intent": verb.name,
            "data-value": str(arguments[0]) if arguments else None,
            "data-primary": action is state.advice.actions[0] and not is_optional,
            **enabled(state.allows(action.intent)),
        },
        "label": text(action.label),
    }
