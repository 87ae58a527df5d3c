"""The one loop: an intent changes the state, and `view` describes the page that follows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from puffin_bluff.app.archive import Archive
from puffin_bluff.app.coaching import Advice, Coaching
from puffin_bluff.app.controls import Controls
from puffin_bluff.app.dealer import Dealer
from puffin_bluff.app.device import Device
from puffin_bluff.app.dialogs import Intents, Screen
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.reviewing import Reviewing
from puffin_bluff.app.screens.calendar import CalendarScreen
from puffin_bluff.app.screens.help import Help
from puffin_bluff.app.screens.install import Install
from puffin_bluff.app.screens.menu import Menu
from puffin_bluff.app.screens.own_deal import OwnDeal
from puffin_bluff.app.screens.settings import SettingsScreen, cloth_in_use
from puffin_bluff.app.screens.simple import Message, SharedLink
from puffin_bluff.app.screens.statistics import StatisticsScreen
from puffin_bluff.app.screens.transfer import Transfer
from puffin_bluff.app.screens.win import Win
from puffin_bluff.app.session import Session
from puffin_bluff.app.sharing import share
from puffin_bluff.app.table_view import table_view, time_view
from puffin_bluff.app.toolbar import Toolbar
from puffin_bluff.app.view import View
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.play.game import Game
from puffin_bluff.play.gesture import Touch
from puffin_bluff.records.keeper import Keeper

SAVE_TIME_EVERY_MS = 5000

# These come from another window, the browser or a timer, perhaps the last game's. They end a
# gesture only if they turn out to change the game.
_NEWS = ("refresh", "redraw", "landed", "celebrated", "autoplay-step")

_AFTER_A_WIN = (
    Action("New deal", "new-deal", primary=True),
    Action("Share", "share"),
    Action("Review", "review"),
    Action("Score", "open", "win"),
    Action("Replay", "restart"),
)


class App:
    def __init__(self, device: Device, keeper: Keeper, rng: Random) -> None:
        self.session = session = Session(device, keeper, rng)
        self.controls = Controls(session)
        self._archive = Archive(session)
        self._dealer = Dealer(session)
        self._coaching = Coaching(session)
        self._reviewing = Reviewing(session, self._dealer)
        self._table_intents = {**self.controls.intents(), **self._coaching.intents()}
        self._intents = {
            **self._own_intents(),
            **Toolbar(session).intents(),
            **self._dealer.intents(),
            **self._archive.intents(),
        }
        self._dismissed_win: Game | None = None
        self._time_saved_ms = session.game.elapsed_ms
        self._advice = Advice()
        with self._changing():
            if session.game.position.is_won:
                session.dialogs.open(Win(session))

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Every change happens inside this, so that the clock and the coach keep up with it."""
        session = self.session
        session.clock.catch_up()
        try:
            yield
        except MalformedError as error:
            session.dialogs.open(Message("That can't be done", str(error)))
        self._consult_coach()
        session.run_clock()

    def handle(self, intent: str, value: str = "") -> None:
        """Carry out an intent. One that does not apply just now, as when paused, is dropped."""
        session = self.session
        routes: list[Intents] = [self._intents]
        if screen := session.dialogs.top:
            routes.insert(0, screen.intents())
        if session.review:
            routes.insert(0, self._reviewing.intents(session.review))
        if session.playable and not screen:
            routes.insert(0, self._table_intents)
        with self._changing():
            if intent not in _NEWS:
                session.hand.gesture = None  # A dragged card goes home.
            if action := next((route[intent] for route in routes if intent in route), None):
                action(value)

    def release(self, touch: Touch) -> None:
        with self._changing():
            self.controls.release(touch)

    def import_file(self, contents: bytes) -> None:
        with self._changing():
            self._archive.import_file(contents)

    def think(self, out_of_time: Callable[[], bool]) -> tuple[bool, bool]:
        """One slice of the solver's work: whether more remains, and whether the view changed."""
        session = self.session
        more = session.coach.think(out_of_time) or self._archive.think(out_of_time)
        advice = self._advice
        self._consult_coach()
        waiting = session.review is not None and session.review.wants_solution
        return more or waiting, self._advice != advice

    def tick(self) -> View:
        """Bring the time up to date, and keep it safe from a page that is killed."""
        session = self.session
        session.clock.catch_up()
        if abs(session.game.elapsed_ms - self._time_saved_ms) < SAVE_TIME_EVERY_MS:
            return time_view(session)
        self._time_saved_ms = session.game.elapsed_ms
        with self._changing():
            session.save()
        return self.view()

    @property
    def panel(self) -> Panel | None:
        return self._advice.panel

    def view(self) -> View:
        session, settings = self.session, self.session.settings
        page = {
            "data-screen": "title" if session.on_title else "table",
            "data-faces": settings.faces,
            "data-back": settings.back,
            "data-cloth": cloth_in_use(session),
            "data-hand": settings.hand,
            "data-between-games": session.is_between_games,
        }
        cursor, dead_end = self.controls.cursor_target, self._coaching.dead_end
        return {"page": page, **table_view(session, self._advice, cursor, dead_end=dead_end)}

    def _consult_coach(self) -> None:
        session = self.session
        self._coaching.update()
        if session.review:
            self._reviewing.update(session.review)
            advice = self._reviewing.advice(session.review)
        else:
            advice = (
                self._coaching.advice() if session.playable else Advice(panel=self._win_panel())
            )
        if not advice.panel and not session.paused:
            advice = advice._replace(panel=self._archive.notice())
        self._advice = advice

    def _win_panel(self) -> Panel | None:
        """What to do next, once the win screen has been closed."""
        session = self.session
        won = session.game.position.is_won and session.game is not self._dismissed_win
        if not won or session.celebrating or session.dialogs.top:
            return None
        return Panel("You won!", "The pyramid is clear.", self._dismiss_win, _AFTER_A_WIN)

    def _dismiss_win(self) -> None:
        self._dismissed_win = self.session.game

    def _own_intents(self) -> Intents:
        session, dialogs = self.session, self.session.dialogs
        return {
            "open": lambda name: dialogs.open(self._screen(name)),
            "back": lambda _: dialogs.back(),
            "close": lambda _: dialogs.close(),
            "dismiss": lambda _: self._dismiss(),
            "escape": lambda _: self._escape(),
            "install": lambda _: session.device.install(),
            "review": lambda _: self._reviewing.open(),
            "share": lambda _: share(session),
            "link-copied": lambda message: dialogs.open(SharedLink(message, copied=True)),
            "link-not-copied": lambda message: dialogs.open(SharedLink(message, copied=False)),
            "landed": lambda _: self._celebrate(),
            "celebrated": lambda _: self._end_celebration(),
            "visibility": self._set_visibility,
            "refresh": lambda _: session.refresh(),
            # Every intent is followed by a new view; these ask for no more.
            **dict.fromkeys(("cancel", "redraw", "ignore"), lambda _: None),
        }

    def _screen(self, name: str) -> Screen:
        session = self.session
        makers: dict[str, Callable[[], Screen]] = {
            "menu": lambda: Menu(session),
            "help": lambda: Help(session),
            "settings": lambda: SettingsScreen(session),
            "calendar": lambda: CalendarScreen(session),
            "statistics": lambda: StatisticsScreen(session, self._dealer),
            "own-deal": lambda: OwnDeal(session, self._dealer, self._reviewing),
            "install": lambda: Install(session.device),
            "transfer": Transfer,
            "win": lambda: Win(session),
        }
        return makers[name]()

    def _dismiss(self) -> None:
        self.session.hint_wanted = False
        if self._advice.panel:
            self._advice.panel.close()

    def _escape(self) -> None:
        session, hand = self.session, self.session.hand
        session.refusal = None
        if hand.picked or hand.casting:
            session.announce("Put back." if hand.picked else "Magic cancelled.")
            hand.empty()
        else:
            self._dismiss()

    def _celebrate(self) -> None:
        self.session.device.keep_storage()
        if self.session.celebrating:
            self.session.device.animate("win")

    def _end_celebration(self) -> None:
        session = self.session
        if session.celebrating and not session.dialogs.top:
            session.dialogs.open(Win(session))
        session.celebrating = False

    def _set_visibility(self, state: str) -> None:
        session = self.session
        was_visible, session.visible = session.visible, state == "visible"
        # A tab that is closed in the background has no news, and must not claim the next visit.
        if was_visible and not session.visible:
            session.save()
        else:
            session.refresh()
