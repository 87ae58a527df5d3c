"""The taps that enter a position on the pad."""


def pad_keys(position):
    """One for each card; one for each gap that no gap above implies; then Waste, and Done."""
    slots = zip(position.pyramid, position.rules.layout.covering, strict=True)
    implied = {cover for card, covers in slots if not card for cover in covers}
    for slot, card in enumerate(position.pyramid):
        if slot not in implied:
            yield ("add-rank", str(card.rank)) if card else ("pad-onward",)
    for pile in (position.stock, position.waste) if position.rules.has_stock else ():
        yield from (("add-rank", str(card.rank)) for card in pile)
        yield ("pad-onward",)
