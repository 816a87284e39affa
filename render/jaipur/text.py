"""Jaipur in sentences."""

from collections.abc import Sequence
from pathlib import Path

from render.catalogue import Say
from render.game_text import GameText, Names
from render.labels import piece_name
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, CARDS, GOODS, Card, Cards, spread
from rules.jaipur.match import Played, Result, View, unseen
from rules.jaipur.moves import Exchange, Move, Sell, Take
from rules.jaipur.round import Takings

SENTENCES = Path(__file__).parent / "catalogues"
EMOJI = ("💎", "🥇", "🥈", "🧵", "🌶️", "👜", "🐪")  # by card


class JaipurText(GameText[View, Played, Result]):
    def describe(self, view: View, names: Names, say: Say) -> list[str]:
        bazaar = view.bazaar
        piles = [
            f"{say.name(good.word)} {_numbers(bazaar.piles[good]) or say('jaipur-sold-out')}"
            for good in GOODS
        ]
        three, four, five = bazaar.bonuses_left
        lines = [] if view.seat is None else [self.secrets(view, names, say)]
        return [
            *lines,
            say("jaipur-alt-market", cards=cards_text(bazaar.market, say), deck=bazaar.deck),
            say("jaipur-alt-tokens", piles="; ".join(piles)),
            say("jaipur-alt-bonuses", three=three, four=four, five=five),
            *(_trader(view, seat, name, say) for seat, name in enumerate(names)),
        ]

    def event(self, event: Played, view: View, movers: Names, say: Say) -> str:
        return _played(event, movers, say)

    def heading(self, view: View, say: Say) -> str:
        return say("jaipur-heading-single") if view.goal == 1 else say("jaipur-heading", round=view.number)

    def news(self, view: View, movers: Names, say: Say) -> str:
        return _played(view.last, movers, say) if view.last else say("round-begins", round=view.number)

    def memory(self, view: View, names: Names, say: Say) -> list[str]:
        told = [say("jaipur-memory-heading")]
        for seat, trader in enumerate(view.bazaar.traders):
            if seat != view.seat:
                seen, unknown = cards_text(trader.seen, say), trader.held - sum(trader.seen)
                told.append(say("jaipur-memory-hand", name=names[seat], cards=seen, unknown=unknown))
        hidden = unseen(view)
        for card in CARDS:
            key = "jaipur-memory-camels" if card is CAMEL else "jaipur-memory-good"
            name = f"{EMOJI[card]} {piece_name(card.word, say)}"
            told.append(say(key, card=name, sold=view.bazaar.sold[card], unseen=hidden[card]))
        return [*told, say("jaipur-memory-unseen")]

    def turning_point(self, view: View, names: Names, say: Say) -> str:
        return _seal(view.results[-1], names, say) if view.results and view.last is None else ""

    def secrets(self, view: View, names: Names, say: Say) -> str:
        assert view.seat is not None
        hand = say("jaipur-alt-hand", name=names[view.seat], cards=cards_text(view.hand, say))
        if not view.bonuses:
            return hand
        return f"{hand} {say('jaipur-alt-bonus-values', bonuses=_numbers(view.bonuses))}"

    def result(self, result: Result, names: Names, movers: Names, say: Say) -> list[str]:
        score, hands = result.score, [cards_text(hand, say) for hand in result.hands]
        why = "jaipur-end-piles" if result.bazaar.sold_out >= SOLD_OUT_LIMIT else "jaipur-end-deck"
        return [
            f"{_played(result.last, movers, say)} {say(why)}",
            *(_takings(takings, name, say) for takings, name in zip(score.takings, names, strict=True)),
            *(
                say("jaipur-last-hand", name=name, cards=hand)
                for name, hand in zip(names, hands, strict=True)
            ),
            _seal(result, names, say),
        ]

    def totals(self, results: Sequence[Result], seat: int, say: Say) -> str:
        rupees = say("list-comma").join(str(one.score.takings[seat].rupees) for one in results)
        return say("jaipur-totals", seals=results[-1].seals[seat], rupees=rupees)


def words(cards: Cards) -> str:
    """Cards as a catalogue's NAMES() takes them."""
    return ",".join(card.word for card in spread(cards))


def words_for(count: int, card: Card) -> str:
    """Like `words`, for so many of one kind."""
    return ",".join([card.word] * count)


def cards_text(cards: Cards, say: Say) -> str:
    return say("jaipur-cards", cards=words(cards)) if any(cards) else say("nothing")


def advice(move: Move, say: Say) -> str:
    """A move as advice would put it: "sell 3 cloth"."""
    match move:
        case Take(good):
            return say("jaipur-move-take", card=good.word)
        case Exchange(take, give):
            return say("jaipur-move-exchange", take=words(take), give=words(give))
        case Sell(good, count):
            return say("jaipur-move-sell", cards=words_for(count, good))
    return say("jaipur-move-camels")


def _played(event: Played, movers: Names, say: Say) -> str:
    name = movers[event.seat]
    match event.move:
        case Take(good):
            return say("jaipur-took", name=name, cards=good.word)
        case Exchange(take, give):
            return say("jaipur-exchanged", name=name, take=words(take), give=words(give))
        case Sell(good, count):
            key = "jaipur-sold-bonus" if event.bonus else "jaipur-sold"
            return say(key, name=name, cards=words_for(count, good), rupees=sum(event.tokens))
    return say("jaipur-took", name=name, cards=words_for(event.camels, CAMEL))


def _seal(result: Result, names: Names, say: Say) -> str:
    winner = result.score.winner
    return say("jaipur-seal", name=names[winner], by=result.score.by, seals=result.seals[winner])


def _trader(view: View, seat: int, name: str, say: Say) -> str:
    trader = view.bazaar.traders[seat]
    return say(
        "jaipur-alt-trader",
        name=name,
        rupees=view.rupees(seat),
        bonuses=len(trader.bonuses),
        cards=trader.held,
        camels=trader.herd,
        seals=view.seals[seat],
    )


def _takings(takings: Takings, name: str, say: Say) -> str:
    bonuses = str(sum(takings.bonuses))
    if len(takings.bonuses) > 1:
        bonuses += f" ({'+'.join(map(str, takings.bonuses))})"
    return say(
        "jaipur-takings",
        name=name,
        goods=sum(takings.tokens),
        bonuses=bonuses,
        camels=takings.camel_token,
        rupees=takings.rupees,
    )


def _numbers(values: Sequence[int]) -> str:
    return " ".join(map(str, values))
