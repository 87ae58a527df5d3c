"""The coach's voice: hints, offers of rescue, the warning and the first game's tips."""

from typing import NamedTuple

from puffin_bluff.app import words
from puffin_bluff.app.dialogs import Intents
from puffin_bluff.app.panel import Action, Panel
from puffin_bluff.app.session import Session
from puffin_bluff.engine.grammar import counted
from puffin_bluff.engine.moves import Move
from puffin_bluff.play.coach import Rescue

STILL_THINKING = "Still thinking…"
CARDS_TO_LEARN_FROM = 5

_DEAD_END_ACTIONS = (
    Action("Review", "review"),
    Action("Restart", "restart"),
    Action("New deal", "new-deal"),
)


class Advice(NamedTuple):
    """What the puffin says, the move that is marked, and the panel that is open."""

    speech: str = ""
    move: Move | None = None
    panel: Panel | None = None


class Coaching:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._coach = session.coach
        self._seen = session.game.position
        self.dead_end = self._seen.is_dead_end
        self._dead_end_dismissed = False
        self._warned = False  # about this slip: a player who plays on is not told twice
        self._warning = False

    def intents(self) -> Intents:
        return {
            "hint": lambda _: self._ask_for_hint(),
            "go-back": lambda _: self._go_back(),
            "rescue": lambda _: self._offer_magic(),
        }

    def update(self) -> None:
        """Take in the game's latest position, and warn if the win has just slipped away."""
        session, position = self._session, self._session.game.position
        if position is not self._seen:
            self._seen = position
            self.dead_end = position.is_dead_end
            self._dead_end_dismissed &= self.dead_end
            self._warning = False
        if not session.settings.taught and len(position.tray) >= CARDS_TO_LEARN_FROM:
            session.keeper.change_settings(session.settings._replace(taught=True))
        self._warning &= session.settings.warn
        if not (session.settings.warn and session.playable) or session.dialogs.top:
            return
        if self._coach.winnable(position) or not session.game.moves:
            self._warned = False
        rescue = self._rescue()
        if self._warned or self.dead_end or not rescue or rescue.go_back_to is None:
            return
        self._warned = self._warning = True
        session.note_aid("warning")

    def _dismiss(self) -> None:
        self._dead_end_dismissed = self.dead_end
        self._warning = False

    def advice(self) -> Advice:
        session = self._session
        if session.hand.casting:
            return self._magic_advice()
        if self.dead_end:
            return Advice(panel=None if self._dead_end_dismissed else self._dead_end_panel())
        if session.hint_wanted:
            return self._hint()
        if self._warning and (rescue := self._rescue()):
            said = "This game can no longer be won as it stands."
            return Advice(panel=Panel("The win slipped away", said, self._dismiss, _offers(rescue)))
        return Advice("" if session.settings.taught else self._tip())

    def _rescue(self) -> Rescue | None:
        lost = self._coach.winnable(self._session.game.position) is False
        return self._coach.rescue() if lost else None

    def _hint(self) -> Advice:
        position = self._session.position
        if line := self._coach.line(position):
            return Advice(words.sentence(words.instruction(line[0])), line[0])
        if self._coach.winnable(position) is None:
            return Advice(STILL_THINKING)
        move = (position.way_to_removal() or position.legal_moves())[0]
        play_on = f"To play on, {words.instruction(move)}."
        if not (rescue := self._rescue()):
            said = f"Still thinking of a way out… {play_on}"
            return Advice("", move, Panel("No win from here", said, self._dismiss))
        title = "This deal never could be won" if rescue.go_back_to is None else "The win is gone"
        said = f"{_magic_rescue(rescue)} {play_on}".strip()
        offers = _offers(rescue) or (Action("New deal", "new-deal", primary=True),)
        return Advice("", move, Panel(title, said, self._dismiss, offers))

    def _dead_end_panel(self) -> Panel:
        if not (rescue := self._rescue()):
            # No buttons yet: they would shift under a finger when the offers joined them.
            return Panel("Dead end", "Still thinking of a way out…", self._dismiss)
        if rescue.go_back_to is None:
            said = "This deal never could be won without magic."
        else:
            moves_ago = len(self._session.game.moves) - rescue.go_back_to
            said = f"It could still be won {counted(moves_ago, 'move')} ago."
        said = f"{said} {_magic_rescue(rescue)}".strip()
        return Panel("Dead end", said, self._dismiss, _offers(rescue) + _DEAD_END_ACTIONS)

    def _magic_advice(self) -> Advice:
        rescue = self._rescue() if self._session.hint_wanted else None
        if rescue and rescue.magic:
            said = f"Tap the {rescue.magic.name}, and I'll carry it to the waste."
            return Advice(said, Move.magic(rescue.magic))
        return Advice("Tap a free pyramid card, and I'll carry it to the waste.")

    def _tip(self) -> str:
        position = self._session.position
        sizes = {len(move.cards) for move in position.removals()}
        if not sizes:
            return "Nothing makes 13? Tap the stock for another card."
        if 2 in sizes and all(card.is_king for card in position.tray):
            return "Tap two uncovered cards that add up to 13."
        if 1 in sizes:
            return "A King is 13 by itself. Tap it!"
        return "Ace is 1, Jack 11, Queen 12. Clear the pyramid to win."

    def _ask_for_hint(self) -> None:
        session = self._session
        if session.hint_wanted:  # The advice has not changed, so it would not be read out again.
            session.announce(self.advice().speech)
        session.hand.empty()
        session.refusal = None
        session.hint_wanted = True
        self._dead_end_dismissed = False
        session.note_aid("hint")

    def _offer_magic(self) -> None:
        self._ask_for_hint()
        self._session.hand.casting = not self._session.position.magic_spent

    def _go_back(self) -> None:
        game, rescue = self._session.game, self._rescue()
        if rescue and rescue.go_back_to is not None:
            moves = counted(len(game.moves) - rescue.go_back_to, "move")
            game.rewind(rescue.go_back_to)
            game.aids.add("go-back")
            self._session.changed(f"Went back {moves}. The game can be won from here.")


def _offers(rescue: Rescue) -> tuple[Action, ...]:
    can_go_back = rescue.go_back_to is not None
    go_back = (Action("Go back", "go-back", primary=True),) if can_go_back else ()
    magic = (Action("Magic", "rescue", primary=not can_go_back),) if rescue.magic else ()
    return go_back + magic


def _magic_rescue(rescue: Rescue) -> str:
    return f"Magic on the {rescue.magic.name} rescues it." if rescue.magic else ""
