"""The values that the first release can read. It would set a record with any other aside."""

RULE_SETS = ("puffin", "classic")
KINDS = ("easy", "medium", "hard", "random", "daily", "own")
AIDS = frozenset(("hint", "go-back", "magic", "warning", "review"))
SETTINGS = {
    "rule_set": RULE_SETS,
    "kind": KINDS[:4],
    "faces": ("illustrated", "large", "four-colour"),
    "back": ("puffin", "waves", "thrift", "lighthouse"),
    "cloth": (None, "seaglass", "gingham", "heather", "dusk"),
}
