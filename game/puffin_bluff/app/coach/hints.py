"""The coach during play: hints, the warning, the dead end, and the ways out of a lost game."""

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action, Advice, Loss
from puffin_bluff.app.coach import losing, outcomes
from puffin_bluff.app.state import Playing, State
from puffin_bluff.app.table.moves import is_stuck
from puffin_bluff.describe import losses, names, puzzles
from puffin_bluff.engine.moves import Move
from puffin_bluff.engine.position import Position
from puffin_bluff.play.coach import Coach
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
_NO_WIN = phrase("No win left.")


def consult(playing: Playing, state: State) -> None:
    """Take in what the coach has worked out, and warn if the win has just slipped away."""
    game, coach, stuck = playing.game, state.coach, is_stuck(playing)
    playing.dead_end_dismissed &= stuck
    playing.shows_warning &= state.settings.warn
    if coach.winnable(game.position) or not game.moves:
        playing.warned = False
    may_warn = state.settings.warn and not (playing.warned or state.screen)
    if may_warn and moves_since_slip(playing, state) and not stuck:
        playing.warned = playing.shows_warning = True
        game.note_aid("warning")
    loss = playing.went_back[1] if playing.went_back else _loss(playing, coach)
    if loss.slip:
        coach.weigh(*loss.slip)
        if (luck := coach.luck.get(loss.slip)) and luck.is_countable:
            game.slips.add(loss.slip[1])
        if luck and luck.kind == "foreseeable":
            outcomes.note_slip(playing, state, len(game.moves) - moves_since_slip(playing, state))


def advice(playing: Playing, state: State) -> Advice | None:
    position, rescue = playing.game.position, state.coach.rescue
    if playing.hand.casting:
        if playing.hint_wanted and rescue and rescue.magic:
            said = say("Tap {card.object}, and I'll carry it to the waste.", card=rescue.magic)
            return Advice(said, move=Move.magic(rescue.magic))
        return Advice(say("Tap a free pyramid card, and I'll carry it to the waste."))
    if is_stuck(playing):
        if playing.dead_end_dismissed:
            return Advice(_left_over(position) if position.pyramid_is_clear else "")
        return _dead_end(playing, state)
    if playing.hint_wanted:
        return _hint(playing, state)
    if playing.shows_warning and rescue:
        return _lost(say(_NO_WIN), playing, state)
    if playing.went_back:
        return _gone_back(*playing.went_back, state.coach)
    return None


def ask_for_hint(playing: Playing, state: State) -> None:
    if playing.hint_wanted:  # The advice has not changed, so it would not be read out again.
        state.announce(state.advice.spoken)
    playing.moved()
    playing.hint_wanted = True
    playing.dead_end_dismissed = playing.shows_tally = False  # The tally would hide the answer.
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
    slip = losing.slip_at(playing, len(game.moves) - count)  # before the cards seen since join it
    game.rewind(len(game.moves) - count)
    game.note_aid("go-back")
    playing.moved()
    playing.went_back = count, Loss(tuple(game.positions), game.undone[-1], slip)


def dismiss(playing: Playing, _: State) -> None:
    playing.hush()
    playing.dead_end_dismissed = True


def ways_out(playing: Playing, state: State) -> list[Action]:
    """Of a lost game, the best first. The bubble offers that one, and More the others."""
    rescue = state.coach.rescue
    ways = []
    if rescue and rescue.go_back_to is not None:
        ways.append(Action(say("Go back"), intents.GO_BACK(), "go-back"))
    if rescue and rescue.magic:
        ways.append(Action(say("Magic"), intents.RESCUE(), "magic"))
    if playing.policy.has_next_puzzle:
        ways.append(next_puzzle())
    if not playing.policy.has_map:
        ways.append(Action(say("New deal"), intents.NEW_DEAL(), "new-deal"))
    return [
        *ways,
        Action(say("Restart"), intents.RESTART(), "restart"),
        Action(say("Review"), intents.REVIEW(), "review"),
    ]


def next_puzzle() -> Action:
    return Action(say(puzzles.NEXT), intents.NEXT_PUZZLE(), "next")


def more() -> Action:
    return Action(say("More"), intents.OPEN("more"))


def _hint(playing: Playing, state: State) -> Advice:
    coach, position = state.coach, playing.game.position
    if line := coach.line(position):
        return _way_to_win(playing, coach, line[0])
    is_unknown = coach.winnable(position) is not False
    if is_unknown and not coach.is_stumped:
        return Advice(losses.not_known(coach))
    move = (position.way_to_removal() or position.legal_moves())[0]
    to_play_on = names.move(_TO_PLAY_ON, move)
    if is_unknown:
        return Advice(losses.not_known(coach), by_ear=to_play_on, move=move)
    return _lost(say(_NO_WIN), playing, state)._replace(by_ear=to_play_on, move=move)


def _way_to_win(playing: Playing, coach: Coach, move: Move) -> Advice:
    said, position = names.move(names.DO, move), playing.game.position
    if not (losing_pairs := coach.losing_pairs(position)):
        return Advice(said, move=move)
    # There is most to learn from a loss that shows.
    in_view = (pair for pair in losing_pairs if losses.is_in_plain_view(position.play(pair)))
    tempting = next(in_view, losing_pairs[0])
    return losing.about(Loss(tuple(playing.game.positions), tempting), coach)._replace(
        text=said, more=say("Avoid the cross."), by_ear=names.move(_AVOID, tempting), move=move
    )


def _dead_end(playing: Playing, state: State) -> Advice:
    position = playing.game.position
    title = say("Out of moves.") if position.goal.moves_left == 0 else say("Dead end.")
    lost = _lost(title, playing, state)
    return lost._replace(text=_left_over(position)) if position.pyramid_is_clear else lost


def _left_over(position: Position) -> str:
    count = len(position.stock) + len(position.waste)
    return say_counted("{count} card is left over.", "{count} cards are left over.", count)


def _loss(playing: Playing, coach: Coach) -> Loss:
    slip = coach.rescue.go_back_to if coach.rescue else None
    return Loss(tuple(playing.game.positions), slip=losing.slip_at(playing, slip))


def _lost(title: str, playing: Playing, state: State) -> Advice:
    coach, rescue = state.coach, state.coach.rescue
    said = losing.about(_loss(playing, coach), coach)._replace(title=title)
    if not (rescue or coach.is_stumped):  # No buttons yet: they would shift when the way out came.
        return said._replace(actions=(), more=losses.not_known(coach))
    if rescue and rescue.go_back_to is None:
        said = said._replace(text=losses.never_winnable(playing.game.rules))
        said = said if is_stuck(playing) else said._replace(title=said.text, text="")
    return said._replace(actions=(ways_out(playing, state)[0], losing.show_me(), more()))


def _gone_back(count: int, loss: Loss, coach: Coach) -> Advice:
    title = say_counted("Went back {count} move.", "Went back {count} moves.", count)
    avoid = names.move(_AVOID, loss.move) if loss.move else ""
    return losing.about(loss, coach)._replace(
        text=say("Avoid the cross."), title=title, by_ear=avoid
    )
