"""A player who has only the keys, and what a screen reader would say."""

import re


class Listener:
    """`label` is what has the focus, `labels` every card, and `hint` asks for one and hears it."""

    def __init__(self, press, label, labels, hint, announcement):
        self.press, self.label, self.labels = press, label, labels
        self.hint, self.announcement = hint, announcement

    def win(self):
        self.press("ArrowUp")
        for turn in range(120):
            move, *_ = self.hint().split(".")  # A warning may follow it.
            assert re.match("Pair|Remove|Draw|Turn", move)
            for name in re.findall(r"\w+ of \w+", move) or ["Stock"]:
                self._find(name)
                self.press("Enter" if turn % 2 else " ")
            if "You won!" in self.announcement():
                return
        raise AssertionError("The hints never won.")

    def _find(self, name):
        label = next((each for each in self.labels() if each and each.startswith(name)), "")
        if place := re.search(r"row (\d), card (\d)", label):
            self._find_in_pyramid(*map(int, place.groups()))
        elif place := re.search(r"reserve column (\d), card (\d)", label):
            self._find_in_reserve(*map(int, place.groups()))
        elif not self.label().startswith(name):
            self._until("ArrowDown", lambda label: ", row " not in label)
            self._until("ArrowRight", lambda label: label.startswith("Stock"))
            self._until("ArrowLeft", lambda label: label.startswith(name))

    def _find_in_reserve(self, column, card):
        """It lies under the pyramid. Each column that is left has its first card."""
        self._until("ArrowDown", lambda label: "reserve" in label)
        self._until("ArrowUp", lambda label: "reserve" in label and "card 1" in label)
        if int(re.search(r"column (\d)", self.label())[1]) > column:
            self._until("ArrowLeft", lambda label: f"column {column}" in label)
        self._until("ArrowRight", lambda label: f"column {column}" in label)
        self._until("ArrowDown", lambda label: f"column {column}, card {card}" in label)

    def _find_in_pyramid(self, row, card):
        self._until("ArrowUp", lambda label: "row 1" in label)
        for level in range(2, row + 1):  # Down through the cards that the wanted one rests on.
            self.press("ArrowDown")
            place = f"row {level}, card {min(card, level)}"
            if place not in self.label():
                self.press("ArrowRight")
                assert place in self.label()

    def _until(self, key, is_heard):
        for _ in range(12):
            if is_heard(self.label()):
                return
            self.press(key)
        raise AssertionError(f"{key} led only to {self.label()}")
