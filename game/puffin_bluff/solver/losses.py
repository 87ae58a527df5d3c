"""What the search has proved lost. It holds only finished proofs, so any part can be dropped."""

from collections.abc import Iterator
from itertools import islice

from puffin_bluff.solver.shapes import EVERY_SHAPE, Shapes
from puffin_bluff.solver.talon import Talon

CAPACITY = 120_000  # talons
# One big dictionary would stall the page each time that it grew, or was freed. The count is prime
# because each shard needs the hash's low bits to vary among its own keys.
SHARD_COUNT = 61

# A proof is a moment, and the shapes that lose from then on: whoever is earlier in the passes
# can draw to catch up. A talon's proofs lie end to end in one integer, because tuples would
# set off long runs of the garbage collector.
_MOMENT_BITS = 32
_MOMENT = (1 << _MOMENT_BITS) - 1
_PROOF_BITS = _MOMENT_BITS + EVERY_SHAPE.bit_length()


class Losses:
    def __init__(self, capacity: int = CAPACITY) -> None:
        self._shard_capacity = max(2, capacity // SHARD_COUNT)
        self._shards: list[dict[Talon, int]] = [{} for _ in range(SHARD_COUNT)]

    def __len__(self) -> int:
        return sum(map(len, self._shards))

    def add(self, shapes: Shapes, talon: Talon, moment: int) -> None:
        shard = self._shards[hash(talon) % SHARD_COUNT]
        proofs = shard.pop(talon, 0)
        if len(shard) >= self._shard_capacity:
            for oldest in list(islice(shard, len(shard) // 2)):
                del shard[oldest]
        place = 0  # of the proof for this moment, or else the end
        while (rest := proofs >> place) and rest & _MOMENT != moment:
            place += _PROOF_BITS
        shard[talon] = proofs | (shapes << _MOMENT_BITS | moment) << place

    def unproved(self, shapes: Shapes, talon: Talon, moment: int) -> Shapes:
        """Those of `shapes` that are not known to lose."""
        proofs = self._shards[hash(talon) % SHARD_COUNT].get(talon, 0)
        while proofs:
            if proofs & _MOMENT <= moment:
                shapes ^= shapes & proofs >> _MOMENT_BITS
            proofs >>= _PROOF_BITS
        return shapes

    def forget(self) -> Iterator[None]:
        for shard in self._shards:
            shard.clear()
            yield
