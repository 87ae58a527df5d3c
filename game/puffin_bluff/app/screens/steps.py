"""The whole of the line that is being followed. A tap on a step goes there."""

from puffin_bluff.app.coach import following
from puffin_bluff.app.state import Following, Screen, State
from puffin_bluff.app.view import View, items, text
from puffin_bluff.describe import names, steps
from puffin_bluff.words import phrase


class Steps(Screen):
    template = "steps"
    title = phrase("All the steps")

    def __init__(self, state: State) -> None:
        assert isinstance(state.mode, Following), "it opens in no other mode"
        self._following = state.mode

    def go_to(self, state: State, done: int) -> None:
        following.go_to(self._following, done)
        state.screens = []

    def view(self, state: State) -> View:
        walkthrough = self._following.walkthrough
        rows = (
            {
                "step": {
                    "data-value": str(at),
                    "data-done": at < walkthrough.done,
                    "aria-current": "step" if at == walkthrough.done else None,
                    "autofocus": at == walkthrough.done,
                },
                "number": text(at + 1),
                "label": text(steps.brief(step, has_suits=walkthrough.has_suits)),
            }
            for at, step in enumerate(self._following.steps)
        )
        return {
            "outcome": text(steps.outcome(walkthrough)),
            "rules": text(names.rules(walkthrough.setup.rules)),
            "steps": items(rows),
        }
