"""The panel beside the cards. Unlike the dialog, it leaves the table in view and in play."""

from collections.abc import Callable
from typing import NamedTuple

from puffin_bluff.app.view import View, aria, icon, items, shown, text, text_or_hidden


class Action(NamedTuple):
    label: str
    intent: str
    value: str = ""
    icon: str = ""  # drawn in place of the label
    primary: bool = False
    enabled: bool = True


class Panel(NamedTuple):
    title: str
    text: str
    close: Callable[[], None]
    actions: tuple[Action, ...] = ()
    quiet: bool = False


def panel_view(panel: Panel | None) -> View:
    if panel is None:
        return {"panel": {"hidden": True}, "panel-actions": items([])}
    return {
        "panel": {"hidden": False, "data-quiet": panel.quiet},
        "panel-title": text(panel.title),
        "panel-text": text(panel.text),
        "panel-actions": items(map(_action_view, panel.actions)),
    }


def _action_view(action: Action) -> View:
    return {
        "action": {
            "data-intent": action.intent,
            "data-value": action.value,
            "data-primary": action.primary,
            "aria-disabled": aria(not action.enabled),
            "aria-label": action.label if action.icon else None,
        },
        "icon": shown(action.icon),
        "icon-shape": icon(action.icon or "next"),
        "label": text_or_hidden("" if action.icon else action.label),
    }
