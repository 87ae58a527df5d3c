"""The coach during play: hints, the warning, the dead end, and the ways out of a lost game."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice
from puffin_bluff.app.state import Playing, State
from puffin_bluff.app.table.moves import is_dead_end
from puffin_bluff.describe import losses, names
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Coach, Rescue
from puffin_bluff.words import phrase, say, say_counted

_AVOID = {
    "draw": phrase("Don't draw from the stock yet."),
    "recycle": phrase("Don't turn the waste over yet."),
    "magic": phrase("Don't use magic on {cards.object}."),
    "king": phrase("Don't remove {cards.object}."),
    "pair": phrase("Don't pair {cards.object}."),
}
_TO_PLAY_ON = {
    "draw": phrase("To play on, draw from the stock."),
    "recycle": phrase("To play on, turn the waste over."),
    "magic": phrase("To play on, use magic on {cards.object}."),
    "king": phrase("To play on, remove {cards.object}."),
    "pair": phrase("To play on, pair {cards.object}."),
}


def consult(playing: Playing, state: State) -> None:
    """Take in what the coach has worked out, and warn if the win has just slipped away."""
    game, position = playing.game, playing.game.position
    playing.dead_end_dismissed &= is_dead_end(position)
    playing.shows_warning &= state.settings.warn
    if state.coach.winnable(position) or not game.moves:
        playing.warned = False
    may_warn = state.settings.warn and not (playing.warned or state.screen)
    if may_warn and moves_since_slip(playing, state) and not is_dead_end(position):
        playing.warned = playing.shows_warning = True
        game.note_aid("warning")


def advice(playing: Playing, state: State) -> Advice | None:
    position, rescue = playing.game.position, state.coach.rescue
    if playing.hand.casting:
        if playing.hint_wanted and rescue and rescue.magic:
            said = say("Tap {card.object}, and I'll carry it to the waste.", card=rescue.magic)
            return Advice(said, move=Move.magic(rescue.magic))
        return Advice(say("Tap a free pyramid card, and I'll carry it to the waste."))
    if is_dead_end(position):
        if playing.dead_end_dismissed:
            return Advice(_left_over(position) if position.pyramid_is_clear else "")
        return _dead_end(playing, state)
    if playing.hint_wanted:
        return _hint(playing, state)
    if playing.shows_warning and rescue:
        return _lost(say("The win slipped away."), playing, rescue, _offers(rescue))
    if playing.went_back:
        return _gone_back(playing)
    return None


def ask_for_hint(playing: Playing, state: State) -> None:
    if playing.hint_wanted:  # The advice has not changed, so it would not be read out again.
        state.announce(state.advice.words)
    playing.moved()
    playing.hint_wanted = True
    playing.dead_end_dismissed = False
    playing.game.note_aid("hint")
    state.folded = None


def can_rescue(_: Playing, state: State) -> bool:
    rescue = state.coach.rescue
    return bool(rescue and rescue.magic)


def offer_magic(playing: Playing, state: State) -> None:
    ask_for_hint(playing, state)
    playing.hand.casting = True


def moves_since_slip(playing: Playing, state: State) -> int:
    rescue = state.coach.rescue
    if rescue is None or rescue.go_back_to is None:
        return 0
    return len(playing.game.moves) - rescue.go_back_to


def go_back(playing: Playing, state: State) -> None:
    game, count = playing.game, moves_since_slip(playing, state)
    game.rewind(len(game.moves) - count)
    game.note_aid("go-back")
    playing.moved()
    playing.went_back = count


def dismiss(playing: Playing, _: State) -> None:
    playing.hush()
    playing.dead_end_dismissed = True


def new_deal_actions(state: State) -> tuple[Action, Action]:
    label = names.chosen_kind(state.settings.kind)
    return Action(say("New deal"), intents.NEW_DEAL()), Action(label, intents.OPEN("kinds"), "down")


def _hint(playing: Playing, state: State) -> Advice:
    coach, position = state.coach, playing.game.position
    if line := coach.line(position):
        return _way_to_win(position, line[0], coach.losing_pairs(position) or [])
    is_unknown = coach.winnable(position) is None
    if is_unknown and not coach.is_stumped:
        return Advice(losses.not_known(coach))
    move = (position.way_to_removal() or position.legal_moves())[0]
    if is_unknown:
        lost = Advice(losses.not_known(coach))
    elif not (rescue := coach.rescue):
        lost = _still_looking(say("No win from here."), position, coach)
    else:
        if rescue.go_back_to is not None:
            title = say("The win is gone.")
        else:
            title = say("This deal needs magic.") if rescue.magic else say(losses.NEVER_WINNABLE)
        lost = _lost(title, playing, rescue, _offers(rescue) or new_deal_actions(state))
    return lost._replace(more=f"{lost.more} {names.move(_TO_PLAY_ON, move)}".strip(), move=move)


def _way_to_win(position: Position, move: Move, losing_pairs: list[Move]) -> Advice:
    said = names.move(names.DO, move)
    if not losing_pairs:
        return Advice(said, move=move)
    # There is most to learn from a loss that shows.
    tempting = max(losing_pairs, key=lambda pair: losses.is_in_plain_view(position.play(pair)))
    leaves, cause = losses.what_it_leaves(position, tempting)
    more = f"{names.move(_AVOID, tempting)} {leaves}"
    return Advice(said, more=more, move=move, avoid=tempting, cause=cause)


def _dead_end(playing: Playing, state: State) -> Advice:
    game, coach = playing.game, state.coach
    title = say("Out of moves.") if game.position.goal.moves_left == 0 else say("Dead end.")
    new_deal = () if playing.policy.has_map else new_deal_actions(state)
    again = (Action(say("Review"), intents.REVIEW()), Action(say("Restart"), intents.RESTART()))
    if not coach.rescue:  # No buttons yet: they would shift when the offers joined them.
        looking = _still_looking(title, game.position, coach)
        return looking._replace(actions=(*new_deal, *again) if coach.is_stumped else ())
    offers = _offers(coach.rescue)
    actions = (*offers, *again, *new_deal) if offers else (*new_deal, *again)
    lost = _lost(title, playing, coach.rescue, actions)
    said = [_left_over(game.position)] if game.position.pyramid_is_clear else []
    said += [] if offers else [say(losses.NEVER_WINNABLE)]
    return lost._replace(text=" ".join([*said, lost.text]))


def _left_over(position: Position) -> str:
    return say_counted(
        "The pyramid is clear, but {count} card is left.",
        "The pyramid is clear, but {count} cards are left.",
        len(position.stock) + len(position.waste),
    )


def _still_looking(title: str, position: Position, coach: Coach) -> Advice:
    more = losses.not_known(coach) if coach.is_stumped else say("Still thinking of a way out…")
    return Advice(losses.why_lost(position), title, more=more, cause=losses.cause_of(position))


def _lost(title: str, playing: Playing, rescue: Rescue, actions: tuple[Action, ...]) -> Advice:
    position, slip = playing.game.position, rescue.go_back_to
    first_lost = None if slip is None else playing.game.positions[slip + 1]
    more = losses.foresight(position, first_lost, hides_stock=playing.policy.hides_stock)
    if slip is None and rescue.magic:
        more = f"{more} {say('Magic on {card.object} rescues it.', card=rescue.magic)}".strip()
    return Advice(losses.why_lost(position), title, actions, more, cause=losses.cause_of(position))


def _gone_back(playing: Playing) -> Advice:
    position, slip = playing.game.position, playing.game.undone[-1]
    (leaves, cause), lost = losses.what_it_leaves(position, slip), position.play(slip)
    title = say_counted("Went back {count} move.", "Went back {count} moves.", playing.went_back)
    more = losses.foresight(lost, lost, hides_stock=playing.policy.hides_stock)
    return Advice(f"{names.move(_AVOID, slip)} {leaves}", title, more=more, avoid=slip, cause=cause)


def _offers(rescue: Rescue) -> tuple[Action, ...]:
    offers = [Action(say("Go back"), intents.GO_BACK())] if rescue.go_back_to is not None else []
    offers += [Action(say("Magic"), intents.RESCUE())] if rescue.magic else []
    return tuple(offers)
