"""Jaipur's moves as buttons carry them: notation, and two shorter forms.

`x 11 66` exchanges two gold for two camels, since the notation could outgrow a custom id.
`sell gold` sells all that the hand holds.
"""

from render.typed import read_counted, read_one
from rules.game import Refusal
from rules.jaipur import moves
from rules.jaipur.cards import BY_WORD, CAMEL, CARDS, MARKET_SIZE, PACK, Cards, counted, spread
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell

WORDS = tuple(BY_WORD)
_DIGITS = {str(card.value): card for card in CARDS}


def digits(cards: Cards) -> str:
    return "".join(str(card.value) for card in spread(cards))


def from_digits(text: str) -> Cards:
    """Anything else is skipped, such as the letters that keep a select's values apart."""
    return counted(_DIGITS[char] for char in text if char in _DIGITS)


def read_order(text: str, view: View) -> Move:
    match text.split(" "):
        case ["x", take, give]:
            return Exchange(from_digits(take), from_digits(give))
        case ["sell", good] if good in BY_WORD:
            return Sell(BY_WORD[good], view.hand[BY_WORD[good]])
    return moves.read(text)


def typed_cards(text: str) -> Cards:
    return counted(BY_WORD[word] for word, count in read_counted(text, WORDS) for _ in range(count or 1))


def take(card: str) -> str:
    word, count = read_one(card, WORDS)
    if word == CAMEL.word:
        return "camels"
    if count not in (None, 1):
        raise Refusal("jaipur-take-one")
    return f"take {word}"


def exchange(take: str, give: str) -> str:
    taken, given = typed_cards(take), typed_cards(give)
    if max(sum(taken), sum(given)) > MARKET_SIZE:
        raise Refusal("jaipur-exchange-large")
    return f"x {digits(taken)} {digits(given)}"


def sell(goods: str, count: int | None) -> str:
    word, typed = read_one(goods, WORDS)
    if None not in (count, typed) and count != typed:
        raise Refusal("jaipur-two-counts")
    count = typed if count is None else count
    return f"sell {word}" if count is None else f"sell {word} {min(max(count, 0), max(PACK))}"
