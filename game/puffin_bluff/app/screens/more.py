"""More: all that a win or a lost game offers, beyond its own three buttons."""

from collections.abc import Iterator

from puffin_bluff.app import intents
from puffin_bluff.app.advice import Action
from puffin_bluff.app.coach.hints import ways_out
from puffin_bluff.app.state import Playing, Screen, State, Won
from puffin_bluff.app.table.stars import best_of_deal, watching_costs_stars
from puffin_bluff.app.view import View, enabled, icon, items, note, text
from puffin_bluff.describe import results
from puffin_bluff.play.stars import MOST_STARS, NO_PAR, NO_PUFFIN, PUFFIN_LOST
from puffin_bluff.words import phrase, say
from puffin_bluff.words.labels import KINDS


class More(Screen):
    template = "more"
    title = phrase("More")

    def arrivals(self, state: State) -> int:
        return len(_actions(state))

    def can_pick(self, state: State, name: str) -> bool:
        return any(state.allows(a.intent) for a in _actions(state) if str(a.intent) == name)

    def pick(self, state: State, name: str) -> None:
        """Another screen opens over this one. All else is done without it."""
        [intent] = (action.intent for action in _actions(state) if str(action.intent) == name)
        if intent.verb is not intents.OPEN:
            state.screens.pop()
        state.carry_out(intent)

    def view(self, state: State) -> View:
        return {"actions": items(_action_view(action, state) for action in _actions(state))}


def _actions(state: State) -> list[Action]:
    table = state.table
    if isinstance(table, Playing):
        actions = ways_out(table, state)[1:]
    else:
        actions = list(_after_a_win(table, state)) if isinstance(table, Won) else []
    if table.policy.has_map:
        return [*actions, Action(say("Map"), intents.OPEN("path"), "map")]
    kind = state.settings.next_kind
    return [
        *actions,
        Action(say("Kind of deal"), intents.OPEN("kinds"), f"kind-{kind}", say(KINDS[kind])),
    ]


def _after_a_win(won: Won, state: State) -> Iterator[Action]:
    game, wording, best = won.game, won.policy.wording, best_of_deal(won.game, state)
    if not any(screen.template == won.policy.win_screen for screen in state.screens):
        yield Action(say(wording.account), intents.OPEN("win"), "statistics")
    yield Action(say(results.SHARE), intents.SHARE(), "share")
    yield Action(say(results.REVIEW), intents.REVIEW(), "review")
    is_open = best.stars < MOST_STARS and not (best.par == NO_PAR and "magic" in game.help_had)
    if is_open and not state.records.has_seen_solved(game.deal.key):
        yield Action(say("Try for three stars"), intents.RESTART(), "star")
    else:
        yield Action(say(results.REPLAY), intents.RESTART(), "restart")
    cost = say(wording.no_more_stars) if watching_costs_stars(game, state) else ""
    if best.puffin != NO_PUFFIN:
        is_free = best.puffin == PUFFIN_LOST  # A game that it lost is no solution.
        yield Action(
            say("Watch the puffin"), intents.WATCH_PUFFIN(), "play", "" if is_free else cost
        )
    if best.par != NO_PAR:
        yield Action(say("Watch the shortest win"), intents.WATCH_SHORTEST(), "play", cost)


def _action_view(action: Action, state: State) -> View:
    note_id = f"more-{action.intent}".replace(" ", "-")
    return {
        "action": {
            "data-value": str(action.intent),
            "aria-describedby": note_id if action.note else None,
            **enabled(state.allows(action.intent)),
        },
        "picture": icon(action.icon),
        "label": text(action.label),
        "note": {**note(action.note), "id": note_id},
    }
