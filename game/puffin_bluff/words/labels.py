"""What the rule sets, the passes and the kinds of deal are called."""

from puffin_bluff.words.phrases import phrase, phrase_in

RULE_SETS = {
    "puffin": phrase_in("rule set", "Puffin Bluff"),
    "classic": phrase_in("rule set", "Classic"),
    "relaxed": phrase_in("rule set", "Relaxed"),
    "sweep": phrase_in("rule set", "Clean Sweep"),
}
RULE_SET_NOTES = {
    "puffin": phrase("The stock's top card lies face up, and you can play it."),
    "classic": phrase("The stock stays face down: draw a card to play it."),
    "relaxed": phrase(
        "As Puffin Bluff, and a card can also pair with the only card that covers it. "
        "Daily deals keep Puffin Bluff rules."
    ),
    "sweep": phrase(
        "As Puffin Bluff, but to win you must clear all 52 cards. "
        "Daily deals keep Puffin Bluff rules."
    ),
}

PASSES = {"1": "1", "2": "2", "3": "3", "unlimited": phrase_in("passes", "Unlimited")}

KINDS = {
    "easy": phrase_in("kind of deal", "Easy"),
    "medium": phrase_in("kind of deal", "Medium"),
    "hard": phrase_in("kind of deal", "Hard"),
    "random": phrase_in("kind of deal", "Random"),
    "daily": phrase_in("kind of deal", "Daily"),
    "own": phrase_in("kind of deal", "Your own"),
}
KIND_NOTES = {
    "easy": phrase("Can always be won. It forgives a lot, but a choice can still matter."),
    "medium": phrase("Can always be won, with some thought."),
    "hard": phrase("Can always be won, but you may need to pass over a pair."),
    "random": phrase("Any shuffle at all. Some can't be won."),
}
