"""The game on the table, and everything that must follow when it changes."""

from random import Random

from puffin_bluff.app import words
from puffin_bluff.app.device import Device, Sound
from puffin_bluff.app.dialogs import Dialogs
from puffin_bluff.deals.deal import Deal
from puffin_bluff.deals.supply import next_deal
from puffin_bluff.engine.cards import Deck
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.engine.rules import Rules
from puffin_bluff.engine.scoring import ROW_BONUSES, emptied_rows
from puffin_bluff.play.clock import Clock
from puffin_bluff.play.coach import Coach
from puffin_bluff.play.game import Aid, Game
from puffin_bluff.play.hand import Hand, Refusal
from puffin_bluff.play.review import Review
from puffin_bluff.records.keeper import Keeper
from puffin_bluff.records.settings import Settings

LAST_FLIGHT_MS = 650
CELEBRATION_MS = 1900


class Session:
    def __init__(self, device: Device, keeper: Keeper, rng: Random) -> None:
        self.device = device
        self.keeper = keeper
        self._rng = rng
        self.coach = Coach()
        self.clock = Clock(device.monotonic_ms)
        self.hand = Hand()
        self.dialogs = Dialogs()
        self.review: Review | None = None
        self.paused = False
        self.visible = True
        self.celebrating = False
        self.hint_wanted = False
        self.refusal: Refusal | None = None
        self.announcement = ""
        self.scored_row = 0
        self.seen_solved: set[Deck] = set()

        saved = keeper.current_game()
        self.on_title = saved is None
        # Behind the title lies a stand-in, which is never shown, played or saved.
        self.game = saved or Game("title", Deal.numbered(1), self.settings.rules)
        self._settle()

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    @property
    def shown_game(self) -> Game:
        """The player's game, unless another deal is on the table to be seen solved."""
        return self.review.game if self.review else self.game

    @property
    def position(self) -> Position:
        """The position on show, which in a review is not the game's own."""
        return self.review.position if self.review else self.game.position

    @property
    def playable(self) -> bool:
        """Whether moves may be made, once any dialog has closed."""
        return not (self.on_title or self.paused or self.review or self.game.position.is_won)

    @property
    def can_restart(self) -> bool:
        return not self.paused and self.shown_game is self.game

    @property
    def is_between_games(self) -> bool:
        """Whether the page could be reloaded for an update, and interrupt or lose nothing."""
        top = self.dialogs.top
        busy = self.game.in_progress or self.review or (top and top.template != "win")
        return not (busy or self.keeper.trouble)

    def fresh_deal(self, kind: str, rules: Rules) -> Deal:
        return next_deal(kind, rules, self.keeper.recent_numbers(), self._rng)

    def new_game(self, deal: Deal, rules: Rules | None = None, *, practice: bool = False) -> Game:
        rules = rules or self.settings.rules
        practice = practice or self.keeper.has_finished(deal, rules)
        return Game(f"{self._rng.getrandbits(48):012x}", deal, rules, practice=practice)

    def begin(self, game: Game) -> None:
        """Deal a new game, in place of the one that its slot holds."""
        self.save()
        self.keeper.replace_game(game, self.device.today())
        if game.deal.number and game.deal.day is None:
            self.keeper.note_dealt(game.deal.number)
        if self.game.in_progress:
            self.device.keep_storage()
        self._put_on_table(game)

    def resume(self, game: Game) -> None:
        self.save()
        self._put_on_table(game)

    def play(self, move: Move) -> None:
        before = self.game.position
        self.game.play(move)
        after = self.game.position
        self.animate(move)
        said = words.account(before, move, after)
        for row in set(emptied_rows(after)).difference(emptied_rows(before)):
            self.scored_row = row
            self.device.animate("row")
            said += f" Row cleared: {ROW_BONUSES[row]} points."
        if after.is_won:
            self._celebrate()
            said += " You won!"
        else:
            self.sound("magic" if move.kind == "magic" else "pair" if move.cards else "draw")
        self.changed(said)

    def animate(self, move: Move) -> None:
        if move.kind != "draw":
            self.device.animate(move.kind, move.cards)

    def changed(self, announcement: str) -> None:
        self._settle()
        self.announce(announcement)
        self.save()

    def note_aid(self, aid: Aid) -> None:
        if not self.game.position.is_won:
            self.game.aids.add(aid)
            self.save()

    def set_review(self, review: Review | None) -> None:
        self.review = review
        self.celebrating = self.paused = False
        self.dialogs.close()
        self._settle()

    def save(self) -> None:
        if not self.on_title:
            self._adopt(self.keeper.save_game(self.game, self.device.today()))

    def refresh(self) -> None:
        """Catch up with what another tab, or an import, has stored."""
        if not self.on_title:
            self._adopt(self.keeper.refresh(self.game))

    def run_clock(self) -> None:
        game = self.game
        started = game.moves or game.undone or game.elapsed_ms
        running = started and self.playable and self.visible and not self.dialogs.top
        self.clock.time(game if running else None)

    def announce(self, announcement: str) -> None:
        # A live region is silent unless its text changes.
        repeated = announcement == self.announcement
        self.announcement = announcement + ("\N{NO-BREAK SPACE}" if repeated else "")

    def sound(self, sound: Sound) -> None:
        if self.settings.sound:
            self.device.play_sound(sound)

    def _celebrate(self) -> None:
        self.celebrating = True
        self.sound("win")
        self.device.later("landed", LAST_FLIGHT_MS)
        self.device.later("celebrated", CELEBRATION_MS)

    def _put_on_table(self, game: Game) -> None:
        self.game = game
        self.on_title = False
        self.set_review(None)
        self.device.animate("deal")
        self.changed(f"{words.deal_name(game.deal)}. {words.rules_name(game.rules)}.")

    def _adopt(self, game: Game) -> None:
        if game is not self.game:
            self.game = game
            self.set_review(None)
            self.announce("The table now shows a newer saved game.")

    def _settle(self) -> None:
        self.hand.empty()
        self.hint_wanted = False
        self.refusal = None
        if self.game.deal.cards in self.seen_solved and not self.game.position.is_won:
            self.game.aids.add("review")
        self.coach.follow(self.shown_game.positions)
