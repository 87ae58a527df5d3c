"""What a screen reader is told: what has happened, and the puffin's advice when that is new."""

from puffin_bluff.app.view import View, text


class LiveRegions:
    """There are two, so that advice which comes a moment later does not cut the news short."""

    def __init__(self) -> None:
        self._heard = "", ""
        self._announcement = self._advice = ""
        self._with_news = ""  # the advice that the announcement's region holds too

    def follow(self, announcement: str, advice: str, *, is_covered: bool) -> None:
        """As a dialog closes, all that they hold is read again. So beneath one they are empty."""
        old_announcement, old_advice = self._heard
        self._heard = announcement, old_advice if is_covered else advice
        new_advice = advice if advice != old_advice else ""
        if is_covered:
            self._announcement = self._advice = self._with_news = ""
        elif announcement != old_announcement:  # Two that change at once are read in any order.
            self._announcement = f"{announcement} {new_advice}" if new_advice else announcement
            self._advice = self._advice if advice == old_advice else ""
            self._with_news = new_advice
        elif advice != old_advice:
            self._advice = _added_to(self._with_news, advice)
            self._with_news = self._with_news if self._advice != advice else ""

    def view(self) -> View:
        return {"announcement": text(self._announcement), "advice": text(self._advice)}


def _added_to(before: str, now: str) -> str:
    """The coach often finishes a thought a moment later. How it began is not said twice."""
    rest = now
    for sentence in before.split(". "):
        rest = rest.removeprefix(sentence.removesuffix(".") + ". ")
    return rest
