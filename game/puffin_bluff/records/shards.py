"""Facts about deals that are kept for good, spread over a fixed number of records.

Asking about one deal, or changing it, then touches only a small part of a long history.
"""

import zlib

SHARDS = 32


def shard_of(prefix: str, deal_text: str) -> str:
    return f"{prefix}{zlib.crc32(deal_text.encode()) % SHARDS:02}"
