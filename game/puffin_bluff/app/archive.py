"""What is kept, as the player meets it: export, import, notices, and verdicts on old losses."""

from collections.abc import Callable, Iterator

from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.screens.transfer import Transfer
from puffin_bluff.app.session import Session
from puffin_bluff.engine.errors import MalformedError
from puffin_bluff.engine.position import Position
from puffin_bluff.solver import solve_in_steps

_NOT_SAVED = "Your history could not be saved. You can play on, and export it to keep it."


class Archive:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._keeper = session.keeper
        self._notices: list[str] = []
        self._trouble_dismissed = False
        self._settling: Iterator[None] | None = None

    def intents(self) -> Intents:
        return {
            "export": lambda _: self._export(),
            "import": lambda _: self._session.device.choose_file(),
            "file-unreadable": lambda _: self._session.dialogs.open(
                Transfer("That file was not imported: it could not be read.", failed=True)
            ),
        }

    def import_file(self, contents: bytes) -> None:
        session = self._session
        session.save()
        try:
            screen = Transfer(self._keeper.import_bytes(contents))
        except MalformedError as error:
            screen = Transfer(str(error), failed=True)
        session.refresh()
        session.dialogs.open(screen)

    def notice(self) -> Panel | None:
        self._notices += self._keeper.take_notices()
        self._trouble_dismissed &= self._keeper.trouble
        if self._notices:
            return Panel("Your saved games", self._notices[0], self._dismiss, quiet=True)
        if self._keeper.trouble and not self._trouble_dismissed:
            export = Action("Export", "export")
            return Panel("Not saving", _NOT_SAVED, self._dismiss, (export,), quiet=True)
        return None

    def _dismiss(self) -> None:
        if self._notices:
            del self._notices[0]
        else:
            self._trouble_dismissed = True

    def think(self, out_of_time: Callable[[], bool]) -> bool:
        """Find out whether abandoned deals could have been won. True while work remains."""
        self._settling = self._settling or self._settle_losses()
        if any(out_of_time() for _ in self._settling):
            return True
        self._settling = None
        return False

    def _settle_losses(self) -> Iterator[None]:
        for result in self._keeper.unsettled():
            line = yield from solve_in_steps(Position.deal(result.deal.cards, result.rules))
            self._keeper.settle(result.id, line is not None)
            yield

    def _export(self) -> None:
        session = self._session
        session.save()
        file_name = f"puffin-bluff-{session.device.today()}.json"
        session.device.save_file(file_name, self._keeper.export_text())
