"""The pyramid's geometry. Slots count from the apex (0), row by row, left to right."""

ROW_COUNT = 7
ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(ROW_COUNT))
SLOT_COUNT = ROWS[-1].stop

ROW_OF = tuple(row for row, slots in enumerate(ROWS) for _ in slots)
COLUMN_OF = tuple(column for slots in ROWS for column in range(len(slots)))

# The two slots that lie on each slot; none lie on the bottom row.
COVERING: tuple[tuple[int, ...], ...] = tuple(
    (slot + row + 1, slot + row + 2) if row < ROW_COUNT - 1 else ()
    for slot, row in enumerate(ROW_OF)
)
