"""A cause of loss, taken apart into steps that can be shown on the cards one at a time."""

from collections.abc import Iterator, Sequence

from puffin_bluff.engine.errors import because
from puffin_bluff.engine.position import Position
from puffin_bluff.solver.causes import Cause, Step
from puffin_bluff.solver.knots import Knot
from puffin_bluff.solver.lateness import LateCard
from puffin_bluff.solver.traits import is_tuned_for

_WHY_STRANDED = {
    "COVERS_PARTNERS": "IT_COVERS_THEM",
    "UNDER_PARTNERS": "THEY_COVER_IT",
    "EITHER_SIDE": "EACH_ONE_WAY",
}


def steps_of(cause: Cause, game: Sequence[Position]) -> list[Step]:
    """`game` has each position from the opening to the lost one."""
    lost, (code, details) = game[-1], cause.reason
    if cause.late:
        return list((_too_late if code == "LATE_CARD" else _never_up)(cause.late, game))
    if code in _WHY_STRANDED:
        card, partners = cause.cards[:1], cause.cards[1:]
        return [
            Step(because("NEEDS", **details), lost, card, lit=partners),
            Step(because(_WHY_STRANDED[code], **details), lost, card, partners),
        ]
    if code == "TANGLED" and is_tuned_for(lost):
        return list(Knot(lost, cause.cards).steps())
    return [Step(cause.reason, lost, blamed=cause.cards)]


def _too_late(late: LateCard, game: Sequence[Position]) -> Iterator[Step]:
    card, other, way = late.card, late.needed_by, [*game, *late.way]
    # In a part-played game, or where a draw turns several, it may never show.
    shown = max((at for at, then in enumerate(way) if card in then.free_cards()), default=-1)
    is_buried = [card in then.waste and then.recycles_left == 0 for then in way]
    later = [at for at in range(shown + 1, len(way)) if is_buried[at]]
    needed = next((at for at in later if other in way[at].free_cards()), later[-1])
    if needed >= len(game):
        yield Step(because("SAY_YOU_PLAY_ON"), game[-1])
    if shown >= 0:
        shows = because("LAST_SHOWS", card=card, number=shown + 1)
        yield Step(shows, way[shown], (card,), lit=(other,), move_count=shown)
    needs = because("NEEDS_IT_AT", card=other, partner=card, number=needed + 1)
    then = Step(needs, way[needed], (other,), move_count=needed)
    yield then
    yield then._replace(reason=because("BURIED", card=card), blamed=way[needed].waste[-1:])
    yield then._replace(reason=because("NO_WAY_IN_TIME"))


def _never_up(hidden: LateCard, game: Sequence[Position]) -> Iterator[Step]:
    card, other, way = hidden.card, hidden.needed_by, [*game, *hidden.way]
    if hidden.way:
        yield Step(because("SAY_YOU_PLAY_ON"), game[-1])
    needs = because("NEEDS", card=other, partner=card)
    yield (then := Step(needs, way[-1], (other,), move_count=len(way) - 1))
    yield then._replace(reason=because("NO_DRAW_BRINGS", card=card))
    yield then._replace(reason=because("NO_OTHER_WAY"))
