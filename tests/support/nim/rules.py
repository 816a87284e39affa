"""Two players take one to three stones in turn. Whoever takes the last one wins."""

from typing import Never

from msgspec import Struct

from rules.chance import shuffled
from rules.game import Game, Options, Over, Refusal, Waiting, places

MOST = 3


class Pile(Struct, frozen=True):
    stones: int
    turn: int = 0


class View(Struct, frozen=True):
    pile: Pile
    seat: int | None


class Took(Struct, frozen=True):
    seat: int
    stones: int


def start(players: int, seed: int, options: Options) -> Pile:
    return Pile(stones=shuffled(range(12, 20), seed, "nim/stones")[0])


def status(pile: Pile) -> Waiting | Over:
    to_move = pile.turn % 2
    if pile.stones:
        return Waiting(pile.turn, (to_move,))
    return Over(places([seat != to_move for seat in range(2)]))


def moves(view: View) -> list[int]:
    if view.seat != view.pile.turn % 2:
        return []
    return list(range(1, min(MOST, view.pile.stones) + 1))


def play(pile: Pile, seat: int, stones: int) -> tuple[Pile, tuple[Took, ...]]:
    if seat != pile.turn % 2:
        raise Refusal("not-your-turn")
    if stones not in moves(View(pile, seat)):
        raise Refusal("no-such-move")
    return Pile(pile.stones - stones, pile.turn + 1), (Took(seat, stones),)


def read(text: str) -> int:
    if not text.isdecimal():
        raise Refusal("no-such-move")
    return int(text)


NIM: Game[Pile, View, int, Took, Never] = Game(
    name="nim",
    players=range(2, 3),
    start=start,
    status=status,
    view=View,
    moves=moves,
    play=play,
    imagine=lambda view, rng: view.pile,  # Nothing is hidden.
    write=str,
    read=read,
)
