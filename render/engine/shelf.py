"""A cache bounded in bytes, since sprites range from a digit to a whole castle."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec, Protocol, TypeVar, cast

OVERHEAD = 1024  # of an entry's key and array headers


class Weighed(Protocol):
    @property
    def nbytes(self) -> int: ...


Arguments = ParamSpec("Arguments")
Item = TypeVar("Item", bound=Weighed)


class Shelf:
    """Decorates any number of pure functions, and forgets their least recently used results."""

    def __init__(self, megabytes: int) -> None:
        self.limit = megabytes << 20
        self.weight = 0
        self._items: OrderedDict[Hashable, Weighed] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[Arguments, Item]) -> Callable[Arguments, Item]:
        @wraps(make)
        def shelved(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Item:
            return self.fetch((make, arguments, *keywords.items()), lambda: make(*arguments, **keywords))

        return shelved

    def fetch(self, key: Hashable, make: Callable[[], Item]) -> Item:
        with self._lock:
            if (item := self._items.get(key)) is not None:
                self._items.move_to_end(key)
                return cast(Item, item)
        made = make()
        self._keep(key, made)
        return made

    def _keep(self, key: Hashable, item: Weighed) -> None:
        with self._lock:
            if key not in self._items:
                self._items[key] = item
                self.weight += item.nbytes + OVERHEAD
            while self.weight > self.limit:
                self.weight -= self._items.popitem(last=False)[1].nbytes + OVERHEAD
