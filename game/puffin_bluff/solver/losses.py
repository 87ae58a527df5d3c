"""What the search has proved lost. It holds only finished proofs, so any part can be dropped."""

from collections.abc import Iterator

from puffin_bluff.solver.shapes import Shapes
from puffin_bluff.solver.talon import Tally, Talon

CAPACITY = 100_000  # talons
SHARD_COUNT = 61  # One big dictionary would stall the page each time that it grew, or was freed.

# Shapes that lose from this moment on: whoever is earlier in the passes can draw to catch up.
Proof = tuple[int, Shapes]


class Losses:
    def __init__(self, capacity: int = CAPACITY) -> None:
        self._shard_capacity = max(1, capacity // SHARD_COUNT)
        self._shards: list[dict[Talon, tuple[Proof, ...]]] = [{} for _ in range(SHARD_COUNT)]

    def __len__(self) -> int:
        return sum(map(len, self._shards))

    def add(self, shapes: Shapes, talon: Talon, held: Tally, moment: int) -> None:
        shard = self._shards[held % SHARD_COUNT]
        others = []
        for proof in shard.get(talon, ()):
            if proof[0] == moment:
                shapes |= proof[1]
            else:
                others.append(proof)
        if len(shard) >= self._shard_capacity:
            shard.clear()
        shard[talon] = ((moment, shapes), *others)

    def unproved(self, shapes: Shapes, talon: Talon, held: Tally, moment: int) -> Shapes:
        """Those of `shapes` that are not known to lose."""
        for since, lost in self._shards[held % SHARD_COUNT].get(talon, ()):
            if since <= moment:
                shapes ^= shapes & lost
        return shapes

    def forget(self) -> Iterator[None]:
        for shard in self._shards:
            shard.clear()
            yield
