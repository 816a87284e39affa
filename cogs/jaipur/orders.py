"""Jaipur's moves as buttons carry them: the notation, and some forms that the position completes.

`x 11 66` exchanges two gold for two camels: each card is the digit of its `Card`,
since the notation could outgrow a custom id.
`x 11 *6` pays with all the camels: after a star come the kinds that are taken or given whole.
`sell gold` sells all that the hand holds, and `take gold all` takes it if the market has just one.
`camels 3` takes the camels only if there are three.
"""

from render.catalogue import Catalogue
from render.jaipur.text import SENTENCES
from render.vocabulary import ALL, Vocabulary, totals
from rules.game import Refusal
from rules.jaipur import moves
from rules.jaipur.cards import BY_WORD, CAMEL, CARDS, MARKET_SIZE, PACK, Cards, counted, spread
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels

CARD_NAMES = Vocabulary(Catalogue(SENTENCES), BY_WORD)
_DIGITS = {str(card.value): card for card in CARDS}


def digits(cards: Cards) -> str:
    return "".join(str(card.value) for card in spread(cards))


def from_digits(text: str) -> Cards:
    """Anything else is skipped, such as the letters in the menus of an earlier release."""
    return counted(_DIGITS[char] for char in text if char in _DIGITS)


def exchange_order(take: Cards, give: Cards) -> str:
    return f"x {digits(take)} {digits(give)}"


def read_order(text: str, view: View) -> Move:
    market = view.bazaar.market
    match text.split(" "):
        case ["x", take, give]:
            return Exchange(_side(take, market), _side(give, view.hand))
        case ["sell", good] if good in BY_WORD:
            return Sell(BY_WORD[good], view.hand[BY_WORD[good]])
        case ["take", good, "all"] if good in BY_WORD:
            if market[BY_WORD[good]] > 1:
                raise Refusal("jaipur-take-one")
            return Take(BY_WORD[good])
        case ["camels", count]:
            if market[CAMEL] and count != str(market[CAMEL]):
                raise Refusal("jaipur-camels-count", count=market[CAMEL])
            return TakeCamels()
    return moves.read(text)


def typed_cards(text: str) -> Cards:
    """The cards that have a count. "All" of a kind is left out."""
    counts = totals(CARD_NAMES.read_counted(text))
    return counted(BY_WORD[word] for word, count in counts.items() if count != ALL for _ in range(count))


def take(card: str) -> str:
    word, count = CARD_NAMES.read_one(card)
    if word == CAMEL.word:
        return "camels" if count in (None, ALL) else f"camels {count}"
    if count not in (None, 1, ALL):
        raise Refusal("jaipur-take-one")
    return f"take {word} all" if count == ALL else f"take {word}"


def exchange(take: str, give: str) -> str:
    return f"x {_typed_side(take)} {_typed_side(give)}"


def sell(goods: str, count: int | None) -> str:
    word, typed = CARD_NAMES.read_one(goods)
    if None not in (count, typed) and (typed == ALL or count != typed):
        raise Refusal("jaipur-two-counts")
    if count is not None:  # It is kept within what the notation can hold. The rules then say what is wrong.
        return f"sell {word} {min(max(count, 0), max(PACK))}"
    return f"sell {word}" if typed in (None, ALL) else f"sell {word} {typed}"


def _typed_side(text: str) -> str:
    cards = typed_cards(text)
    if sum(cards) > MARKET_SIZE:
        raise Refusal("jaipur-exchange-large")
    wholly = [BY_WORD[word] for word, count in totals(CARD_NAMES.read_counted(text)).items() if count == ALL]
    return f"{digits(cards)}*{digits(counted(wholly))}" if wholly else digits(cards)


def _side(text: str, available: Cards) -> Cards:
    """All of a kind of which there is none counts as one, so that the rules say what is missing."""
    some, _, wholly = text.partition("*")
    kinds = zip(from_digits(some), from_digits(wholly), available, strict=True)
    return tuple(max(there, 1) if takes_all else count for count, takes_all, there in kinds)
