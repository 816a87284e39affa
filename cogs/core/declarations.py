"""Finding the methods of a cog that a decorator has marked."""

from collections.abc import Iterator
from types import FunctionType
from typing import Any


def marked(cog: object, mark: str) -> Iterator[tuple[FunctionType, Any]]:
    """Each function that has this attribute, with its value. A subclass's come before inherited ones."""
    attributes: dict[str, object] = {}
    for cls in type(cog).__mro__:
        for name, value in vars(cls).items():
            attributes.setdefault(name, value)
    for function in attributes.values():
        if isinstance(function, FunctionType) and mark in vars(function):
            yield function, vars(function)[mark]
