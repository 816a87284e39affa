"""Jaipur's four moves and their notation, which stored games depend on."""

from msgspec import Struct

from rules.game import Refusal
from rules.jaipur.cards import BY_WORD, Card, Cards, counted, spread


class Take(Struct, frozen=True, gc=False):
    good: Card


class TakeCamels(Struct, frozen=True, gc=False):
    pass


class Exchange(Struct, frozen=True, gc=False):
    take: Cards
    give: Cards


class Sell(Struct, frozen=True, gc=False):
    good: Card
    count: int


Move = Take | TakeCamels | Exchange | Sell


def write_cards(cards: Cards) -> str:
    return ",".join(sorted(card.word for card in spread(cards)))


def read_cards(text: str) -> Cards:
    try:
        return counted(BY_WORD[word] for word in text.split(",") if word)
    except KeyError:
        raise Refusal("no-such-move") from None


def write(move: Move) -> str:
    match move:
        case Take(good):
            return f"take {good.word}"
        case TakeCamels():
            return "camels"
        case Exchange(take, give):
            return f"swap {write_cards(take)} for {write_cards(give)}"
        case Sell(good, count):
            return f"sell {good.word} {count}"


def read(text: str) -> Move:
    match text.split(" "):
        case ["take", good] if good in BY_WORD:
            return Take(BY_WORD[good])
        case ["camels"]:
            return TakeCamels()
        case ["swap", take, "for", give]:
            return Exchange(read_cards(take), read_cards(give))
        case ["sell", good, count] if good in BY_WORD and count.isdecimal():
            return Sell(BY_WORD[good], int(count))
    raise Refusal("no-such-move")
