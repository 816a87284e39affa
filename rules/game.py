"""The one interface that every game offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec import Struct

Options = Mapping[str, str]
SEED_BITS = 128


class Refusal(Exception):
    """Why something may not be done: a catalogue key and its arguments, never a sentence."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class Waiting(Struct, frozen=True):
    turn: int  # When it changes, the clock starts anew and older buttons go stale. A ballot is one turn.
    seats: tuple[int, ...]
    secret: bool = False  # a ballot: who is still awaited may not be told


class Over(Struct, frozen=True):
    places: tuple[int, ...]  # by seat; 1 is best, and equals share a place


@dataclass(frozen=True, eq=False)
class Game[State, View, Move, Event, Result]:
    """A game's pure functions. Events are always public; a view is all that one seat may know."""

    name: str
    players: range
    start: Callable[[int, int, Options], State]  # from the number of seats, the seed and the options
    status: Callable[[State], Waiting | Over]
    view: Callable[[State, int | None], View]  # for a seat, or with None for spectators; it must be hashable
    moves: Callable[[View], Sequence[Move]]
    # Raises a Refusal for an illegal move, and for a seat whose turn it is not, unless it is made in advance.
    play: Callable[[State, int, Move], tuple[State, tuple[Event | Result, ...]]]
    imagine: Callable[[View, Random], State]  # any state that gives this view, for secrecy tests and search
    write: Callable[[Move], str]  # at most 60 characters, unless the game has its own `controls`
    read: Callable[[str], Move]  # raises a Refusal for text that `write` never gives
    # A game without rounds or options leaves these out.
    results: Callable[[State], Sequence[Result]] = lambda state: ()  # one for each scored round
    scores: Callable[[State], Sequence[int]] = lambda state: ()  # what each seat has won in those rounds
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each one's values, default first
    # A secret order for later, which any seat may give at any time, and which changes no other seat's view.
    is_in_advance: Callable[[Move], bool] = lambda move: False


AnyGame = Game[Any, Any, Any, Any, Any]  # for the shared code, which never looks inside a game's values


def places(merits: Sequence[Any]) -> tuple[int, ...]:
    """Rank seats by merit, highest first: 1, 1, 3 for a shared win."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def put[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of `items` with one of them replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
