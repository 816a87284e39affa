"""Shuffles that depend on the seed alone. `random` promises no such thing across Python versions.

Stored games are replayed through this, so its output must never change.
"""

from collections.abc import Sequence
from hashlib import shake_256

_KEY = 16


def shuffled[T](items: Sequence[T], seed: int, purpose: str) -> tuple[T, ...]:
    stream = shake_256(f"{seed}/{purpose}".encode()).digest(_KEY * len(items))
    order = sorted(range(len(items)), key=lambda index: stream[index * _KEY : (index + 1) * _KEY])
    return tuple(items[index] for index in order)
