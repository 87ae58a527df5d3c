"""A date's deal. Each date keeps its own game, which is never given up."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from puffin_bluff.deals.daily import daily_deal, daily_rules, has_dailies
from puffin_bluff.deals.deal import Deal
from puffin_bluff.describe import daily
from puffin_bluff.play.counting import GameFinished, Result, results_of
from puffin_bluff.play.game import Game
from puffin_bluff.play.keepsakes import earned_by
from puffin_bluff.play.stars import BestResult
from puffin_bluff.policies.ordinary import OrdinaryPolicy
from puffin_bluff.policies.policy import GAMES, Facts, Link, Tip, Visit
from puffin_bluff.words import formats
from puffin_bluff.words.reasons import Why


def place_of(day: date) -> str:
    return GAMES + day.isoformat()


def days_of(deals: Iterable[Deal], kind: str = "daily") -> list[date]:
    return [date.fromisoformat(deal.tag) for deal in deals if deal.kind == kind]


def is_a_date(tag: str) -> bool:
    with suppress(ValueError):
        return str(date.fromisoformat(tag)) == tag
    return False


class DailyPolicy(OrdinaryPolicy):
    has_own_place = has_own_rules = is_promised = True
    wins_kept = 31

    @property
    def day(self) -> date:
        return date.fromisoformat(self.deal.tag)

    @staticmethod
    def linked(link: Link) -> Deal:
        fields, rules, today = link
        if "rules" in fields and not has_dailies(fields["rules"]):
            raise Why.LINK_DAILY_RULES.error()
        return daily_deal(linked_day(fields["daily"], today), fields.get("rules", rules.name))

    @property
    def _subject(self) -> str:
        return f"daily={self.day}"

    @property
    def is_sound(self) -> bool:
        return is_a_date(self.deal.tag) and super().is_sound

    def resumes(self, game: Game, *, is_replay: bool) -> bool:
        """A date keeps its game, and the rules that it began with."""
        return bool(game.started_on) or super().resumes(game, is_replay=is_replay)

    def same_cards(self, facts: Facts) -> list[Result]:
        """A date that is new to the table needs no older history."""
        if self.best(facts) == BestResult():
            return results_of(self.deal.key, facts.daily_wins())
        return super().same_cards(facts)

    def earlier(self, facts: Facts) -> list[Result]:
        return [win for win in facts.daily_wins() if win.day == self.day]

    def result(self, finished: GameFinished) -> Result | None:
        began, result = finished.game.started_on, super().result(finished)
        if began and result and result.won:
            return result._replace(day=self.day, on_time=began <= self.day)
        return None

    @property
    def _which(self) -> str:
        return formats().date(self.day, "short")

    def tip(self, game: Game, visit: Visit) -> Tip:
        is_news = not game.moves and game.rules == daily_rules(visit.settings.rule_set)
        said = daily.stand_in(visit.settings.rule_set) if is_news else ""
        return (said, None) if said else super().tip(game, visit)

    def remark(self, game: Game, visit: Visit) -> tuple[str, str | None]:
        if game.practice:
            return super().remark(game, visit)
        keepsake = earned_by(self.day, visit.records.daily_wins())
        return daily.remark(self.day, visit.records.daily(visit.today).streak, keepsake), keepsake

    def shared(self, game: Game, win: BestResult, visit: Visit) -> str:
        if win.won:
            streak, wins = (
                visit.records.daily(visit.today).streak,
                visit.records.wins_of_day(self.day),
            )
            return daily.shared(game, self.day, win, streak) + daily.companions_won(wins)
        return super().shared(game, win, visit)


def linked_day(text: str, today: date) -> date:
    if text == "today":
        return today
    try:
        year, month, day_of_month = re.split("[-/]", text)
        day = date.fromisoformat(f"{year}-{month:0>2}-{day_of_month:0>2}")
    except ValueError:
        raise Why.LINK_DATE_WRONG.error(text=text, keyword="today") from None
    # It is already tomorrow in a friend's time zone.
    if (day - today).days > 1:
        raise Why.LINK_DATE_AHEAD.error(day=day)
    return day
