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
from puffin_bluff.records.keeper import Keeper

SAVE_TIME_EVERY_MS = 5000

_WON = Panel(
    "You won!",
    "The pyramid is clear.",
    (
        Action("New deal", "new-deal", primary=True),
        Action("Share", "share"),
        Action("Review", "review"),
    ),
)


class App:
    def __init__(self, device: Device, keeper: Keeper, rng: Random) -> None:
        self.session = session = Session(device, keeper, rng)
        self.controls = Controls(session)
        self.archive = Archive(session)
        self._toolbar = Toolbar(session)
        self._dealer = Dealer(session)
        self._coaching = Coaching(session)
        self._reviewing = Reviewing(session, self._dealer)
        self._table_intents = {**self.controls.intents(), **self._coaching.intents()}
        self._intents = {
            **self._own_intents(),
            **self._toolbar.intents(),
            **self._dealer.intents(),
            **self.archive.intents(),
        }
        self._dismissed_win: Game | None = None
        self._time_saved_ms = session.game.elapsed_ms
        self._advice = Advice()
        with self.changing():
            if session.game.position.is_won:
                session.dialogs.open(Win(session))

    @contextmanager
    def changing(self) -> Iterator[None]:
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
        with self.changing():
            session.hand.gesture = None  # Whatever else happens, a dragged card goes home.
            if action := next((route[intent] for route in routes if intent in route), None):
                action(value)

    def think(self, out_of_time: Callable[[], bool]) -> tuple[bool, bool]:
        """One slice of the solver's work: whether more remains, and whether the view changed."""
        session = self.session
        more = session.coach.think(out_of_time) or self.archive.think(out_of_time)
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
        with self.changing():
            session.save()
        return self.view()

    def view(self) -> View:
        session, settings = self.session, self.session.settings
        page = {
            "data-screen": "title" if session.on_title else "table",
            "data-faces": settings.faces,
            "data-back": settings.back,
            "data-cloth": cloth_in_use(session),
            "data-hand": settings.hand,
        }
        advice = self._advice
        if not advice.panel and not session.paused:
            advice = advice._replace(panel=self.archive.notice())
        cursor, dead_end = self.controls.cursor_target, self._coaching.dead_end
        return {"page": page, **table_view(session, advice, cursor, dead_end=dead_end)}

    def _consult_coach(self) -> None:
        session = self.session
        self._coaching.update()
        if session.review:
            self._reviewing.update(session.review)
            self._advice = self._reviewing.advice(session.review)
        elif session.playable:
            self._advice = self._coaching.advice()
        else:
            won = session.game.position.is_won and session.game is not self._dismissed_win
            lingering = won and not (session.celebrating or session.dialogs.top)
            self._advice = Advice(panel=_WON if lingering else None)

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
            "celebrated": lambda _: self._end_celebration(),
            "visibility": self._set_visibility,
            "refresh": lambda _: session.refresh(),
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
        }
        return makers[name]()

    def _dismiss(self) -> None:
        if self._advice.panel is _WON:
            self._dismissed_win = self.session.game
        elif self._advice.panel:
            self._coaching.dismiss()
        else:
            self.archive.dismiss()

    def _escape(self) -> None:
        session, hand = self.session, self.session.hand
        if hand.picked or hand.casting:
            session.announce("Put back." if hand.picked else "Magic cancelled.")
            hand.empty()
        elif session.paused:
            self._toolbar.toggle_pause()
        else:
            self._coaching.dismiss()
        session.refusal = None

    def _end_celebration(self) -> None:
        session = self.session
        if session.celebrating and not session.dialogs.top:
            session.dialogs.open(Win(session))
        session.celebrating = False

    def _set_visibility(self, state: str) -> None:
        session = self.session
        session.visible = state == "visible"
        if session.visible:
            session.refresh()
        else:
            session.save()
