"""Restart, which asks first if there is anything to lose."""

from puffin_bluff.app.state import AtTable, Screen, State
from puffin_bluff.app.view import View, shown, text
from puffin_bluff.play.game import Game
from puffin_bluff.words import phrase, say


class Restart(Screen):
    template = "confirm"
    title = phrase("Restart this deal?")

    def view(self, state: State) -> View:
        said = say(state.table.policy.wording.afresh)
        if state.table.game.aids:
            said += " " + say("The help that you have had still counts.")
        return {"question": text(said), "yes": text(say("Restart")), "offered": shown(False)}


def ask(table: AtTable, state: State) -> None:
    game = table.game
    if game.position.is_won:
        state.lay_out(_replay_of(game, state))
    elif game.moves or game.undone:
        state.open(Restart())
    else:
        restart(table, state)


def restart(_: object, state: State) -> None:
    state.table.game.restart()
    state.lay_out(state.table.game)


def _replay_of(won: Game, state: State) -> Game:
    """One that was begun waits as a spare while the win has its place."""
    records, policy = state.records, state.table.policy
    spares = records.spare_games() if policy.has_own_place else ()
    replays = (spare for spare in spares if spare.place == policy.place and spare.practice)
    begun = (records.restore(spare.spare_name) for spare in replays)
    replay = state.new_game(won.deal, practice=True)
    replay.remember(won)
    return next(filter(None, begun), replay)
