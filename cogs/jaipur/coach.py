"""Jaipur's moves as advice, with reasons that are true of the view."""

from pathlib import Path

from render.catalogue import Say
from render.jaipur.text import advice, words_for
from rules.jaipur import JAIPUR
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, GOODS, HAND_LIMIT, Card, Cards
from rules.jaipur.match import Match, View
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels

MANY_FRESH_CARDS = 3


class JaipurCoach:
    package = "rules.ai.jaipur"
    worst_loss = 0.1
    lesson = Path(__file__).with_name("lesson.toml")

    def decisions(self, match: Match, seat: int, move: Move) -> list[tuple[View, Move]]:
        return [(JAIPUR.view(match, seat), move)]

    def advice(self, move: Move, say: Say) -> str:
        return advice(move, say)

    def reason(self, move: Move, view: View, say: Say) -> str:
        match move:
            case Sell():
                return _for_sale(move, view, say)
            case Take(good):
                return _for_taking(good, view, say)
            case Exchange():
                return _for_exchange(move, view, say)
        return _for_camels(view, say)

    def drawback(self, move: Move, view: View, say: Say) -> str:
        camels = view.bazaar.market[CAMEL]
        if isinstance(move, TakeCamels) and MANY_FRESH_CARDS <= camels <= view.bazaar.deck:
            return say("jaipur-against-camels", count=camels)
        return ""


def _for_sale(sale: Sell, view: View, say: Say) -> str:
    bazaar, pile = view.bazaar, view.bazaar.piles[sale.good]
    tokens, bonus = bazaar.price(sale)
    if pile and tokens == pile and bazaar.sold_out + 1 == SOLD_OUT_LIMIT:
        return say("jaipur-why-ends")
    if bonus is not None:
        return say("jaipur-why-bonus", rupees=sum(tokens))
    if tokens and (seen := bazaar.traders[1 - bazaar.to_move].seen[sale.good]):
        return say("jaipur-why-first", cards=words_for(seen, sale.good))
    if tokens and tokens[0] not in pile[len(tokens) :]:
        return say("jaipur-why-last-token", card=sale.good.word, rupees=tokens[0])
    return say("jaipur-why-sale", rupees=sum(tokens)) if tokens else say("jaipur-why-room")


def _for_taking(good: Card, view: View, say: Say) -> str:
    bazaar, held = view.bazaar, view.hand[good] + 1
    tokens, bonus = bazaar.price(Sell(good, held))
    if not bazaar.deck:
        return say("jaipur-why-ends")
    if bonus is not None:
        return say("jaipur-why-set", cards=words_for(held, good))
    if tokens and held > 1:
        return say("jaipur-why-worth", cards=words_for(held, good), rupees=sum(tokens))
    seen = bazaar.traders[1 - bazaar.to_move].seen[good]
    if seen and bazaar.market[good] == 1:
        return say("jaipur-why-deny", cards=words_for(seen, good))
    return say("jaipur-why-top", rupees=tokens[0]) if tokens else say("jaipur-why-one-card")


def _for_exchange(move: Exchange, view: View, say: Say) -> str:
    after = tuple(
        held + taken - given for held, taken, given in zip(view.hand, move.take, move.give, strict=True)
    )
    largest = max((good for good in GOODS if move.take[good]), key=after.__getitem__)
    _, bonus = view.bazaar.price(Sell(largest, after[largest]))
    if bonus is not None:
        return say("jaipur-why-set", cards=words_for(after[largest], largest))
    if _worth(after, view) > _worth(view.hand, view):
        return say("jaipur-why-richer", before=_worth(view.hand, view), after=_worth(after, view))
    return say("jaipur-why-no-card")


def _for_camels(view: View, say: Say) -> str:
    bazaar = view.bazaar
    rival, herd = bazaar.traders[1 - bazaar.to_move], view.hand[CAMEL] + bazaar.market[CAMEL]
    if bazaar.market[CAMEL] > bazaar.deck:
        return say("jaipur-why-ends")
    if rival.held == HAND_LIMIT:
        return say("jaipur-why-rival-full")
    if view.hand[CAMEL] <= rival.herd < herd:
        return say("jaipur-why-herd", mine=herd, theirs=rival.herd)
    return say("jaipur-why-camels", count=herd)


def _worth(hand: Cards, view: View) -> int:
    return sum(sum(view.bazaar.piles[good][: hand[good]]) for good in GOODS)
