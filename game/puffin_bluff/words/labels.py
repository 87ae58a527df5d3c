"""What the rule sets, the passes, the kinds of deal and the keepsakes are called."""

from puffin_bluff.words.phrases import phrase, phrase_in

RULE_SETS = {
    "puffin": phrase_in("rule set", "Puffin Bluff"),
    "classic": phrase_in("rule set", "Classic"),
    "relaxed": phrase_in("rule set", "Relaxed"),
    "sweep": phrase_in("rule set", "Clean Sweep"),
    "three": phrase_in("rule set", "Draw Three"),
    "giza": phrase_in("rule set", "Giza"),
}
RULE_SET_NOTES = {
    "puffin": phrase("Play the stock's face-up card too."),
    "classic": phrase("Draw a card before you can play it."),
    "relaxed": phrase("A card can pair with its only cover."),
    "sweep": phrase("Clear the stock and the waste too."),
    "three": phrase("Each draw turns three cards."),
    "giza": phrase("Clear all 52 cards, all face up."),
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

KEEPSAKES = {
    "shell": phrase_in("keepsake", "Scallop shell"),
    "starfish": phrase_in("keepsake", "Starfish"),
    "mussel": phrase_in("keepsake", "Mussel with a pearl"),
    "ammonite": phrase_in("keepsake", "Ammonite"),
    "boat": phrase_in("keepsake", "Driftwood boat"),
    "bottle": phrase_in("keepsake", "Message in a bottle"),
    "lantern": phrase_in("keepsake", "Ship's lantern"),
    "float": phrase_in("keepsake", "Glass float"),
    "cockle": phrase_in("keepsake", "Heart cockle"),
    "purse": phrase_in("keepsake", "Mermaid's purse"),
    "thrift": phrase_in("keepsake", "Sea pinks in a jar"),
    "eggshell": phrase_in("keepsake", "Speckled eggshell"),
    "urchin": phrase_in("keepsake", "Sea urchin"),
    "bucket": phrase_in("keepsake", "Bucket and spade"),
    "feather": phrase_in("keepsake", "Puffin's feather"),
    "compass": phrase_in("keepsake", "Brass compass"),
    "amber": phrase_in("keepsake", "Lump of amber"),
    "key": phrase_in("keepsake", "Old key"),
    "bell": phrase_in("keepsake", "Ship's bell"),
}

# Translators: The name of your language, in itself. Settings lists it.
LANGUAGE = phrase_in("this language", "English")
