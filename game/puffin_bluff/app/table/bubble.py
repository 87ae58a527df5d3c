"""The puffin's speech bubble."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import AtTable, Reviewing, State
from puffin_bluff.app.view import View, aria, enabled, icon, items, note, shown, text
from puffin_bluff.describe.table import FOLD, UNFOLD
from puffin_bluff.words import say


def topic(state: State) -> object:
    """A bubble that was folded away stays so until this changes."""
    advice = state.advice
    return state.mode if isinstance(state.mode, Reviewing) else (advice.words, advice.aside)


def toggle_fold(_: AtTable, state: State) -> None:
    state.folded = None if state.folded == topic(state) else topic(state)


def bubble_view(state: State) -> View:
    advice, folded = state.advice, state.folded == topic(state)
    stays = advice.is_weighty or advice.notice
    replies, others = _split(advice)
    return {
        "coach-lane": {"data-long": bool(advice.is_weighty or advice.actions)},
        "coach": {
            **shown(advice.words or advice.aside),
            "data-folded": folded,
            "data-notice": bool(advice.notice),
        },
        "coach-title": text(advice.title),
        "coach-text": text(advice.text if stays or not advice.aside else ""),
        "coach-more": text(advice.more),
        "coach-aside": text(advice.aside),
        "coach-replies": items(_action_view(action, state) for action in replies),
        "coach-others": items(_action_view(action, state) for action in others),
        "coach-close": shown((advice.title or advice.notice) and state.allows(intents.DISMISS())),
        "coach-fold": {
            "aria-expanded": aria(not folded),
            "aria-label": say(UNFOLD if folded else FOLD),
        },
        "advice": text(advice.words),
    }


def _split(advice: Advice) -> tuple[tuple[Action, ...], tuple[Action, ...]]:
    """The main action may have one beside it. Any more, and they all stand back in a quiet row."""
    actions = advice.actions
    count = 2 if len(actions) <= 2 or actions[1].icon else 1
    return actions[:count], actions[count:]


def _action_view(action: Action, state: State) -> View:
    verb, arguments = action.intent
    return {
        "action": {
            "data-intent": verb.name,
            "data-value": str(arguments[0]) if arguments else None,
            "data-primary": action is state.advice.actions[0] and not state.advice.notice,
            "aria-label": action.label if action.icon else None,
            "title": action.label if action.icon else None,
            **enabled(state.allows(action.intent)),
        },
        "icon": shown(action.icon),
        "icon-shape": icon(action.icon or "next"),
        "label": note("" if action.icon else action.label),
    }
