"""A cache bounded in bytes, because its entries range in size from a digit to a whole castle."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

MEGABYTE = 1024 * 1024
ENTRY_OVERHEAD = 1024  # bytes allowed for an entry's key and object headers


class SizedCache[Value](LRUCache[Hashable, Value]):
    """Pictures may be drawn on several threads, so every access must hold `lock`."""

    def __init__(self, megabytes: int, size_of: Callable[[Value], int]) -> None:
        super().__init__(megabytes * MEGABYTE, getsizeof=lambda value: size_of(value) + ENTRY_OVERHEAD)
        self.lock = Lock()

    def memoize[**Arguments](self, function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
        """Decorate a pure function. The key includes the function, so that several can share one cache."""
        return cached(self, key=partial(hashkey, function), lock=self.lock)(function)
