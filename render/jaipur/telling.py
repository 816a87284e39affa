"""Jaipur in sentences. Names come ready for the place that the sentences go to."""

from collections.abc import Sequence

from render.catalogue import Say
from rules.jaipur.bazaar import SOLD_OUT_LIMIT
from rules.jaipur.cards import CAMEL, CARDS, GOODS, Cards, counted, spread
from rules.jaipur.match import Played, Result, View
from rules.jaipur.moves import Exchange, Move, Sell, Take
from rules.jaipur.round import Takings

EMOJI = ("💎", "🥇", "🥈", "🧵", "🌶️", "👜", "🐪")
NO_BREAK = "\u00a0"


def words(cards: Cards) -> str:
    """Cards as a catalogue's NAMES() takes them."""
    return ",".join(card.word for card in spread(cards))


def cards_text(cards: Cards, say: Say) -> str:
    return say("jaipur-cards", cards=words(cards)) if any(cards) else say("nothing")


def heading(view: View, say: Say) -> str:
    return say("jaipur-heading", round=view.number)


def event(event: Played, view: View, movers: Sequence[str], say: Say) -> str:
    return _played(event, movers[event.seat], say)


def news(view: View, names: Sequence[str], say: Say) -> str:
    """What just happened, for a ping."""
    return (
        _played(view.last, names[view.last.seat], say)
        if view.last
        else say("round-begins", round=view.number)
    )


def ballot(view: View, say: Say) -> str:
    return ""


def private(view: View, say: Say) -> list[str]:
    hand = "  ".join(
        f"{EMOJI[card]} {say('jaipur-cards', cards=','.join([card.word] * view.hand[card]))}".replace(
            " ", NO_BREAK
        )
        for card in CARDS
        if view.hand[card]
    )
    return [say("jaipur-your-hand", cards=hand or say("nothing"))]


def describe(view: View, names: Sequence[str], say: Say) -> list[str]:
    """The whole picture in words."""
    bazaar = view.bazaar
    lines = [] if view.seat is None else [_holding(view, names[view.seat], say)]
    lines.append(say("jaipur-alt-market", cards=cards_text(bazaar.market, say), deck=bazaar.deck))
    piles = [
        f"{say.name(good.word)} {_numbers(bazaar.piles[good]) or say('jaipur-sold-out')}" for good in GOODS
    ]
    lines.append(say("jaipur-alt-tokens", piles="; ".join(piles)))
    three, four, five = bazaar.bonuses_left
    lines.append(say("jaipur-alt-bonuses", three=three, four=four, five=five))
    for seat, trader in enumerate(bazaar.traders):
        lines.append(
            say(
                "jaipur-alt-trader",
                name=names[seat],
                rupees=view.rupees(seat),
                bonuses=len(trader.bonuses),
                cards=trader.held,
                camels=trader.herd,
                seals=view.seals[seat],
            )
        )
    return lines


def secrets(view: View, names: Sequence[str], say: Say) -> str:
    """One seat's secrets, for a replay."""
    assert view.seat is not None
    return _holding(view, names[view.seat], say)


def result(result: Result, names: Sequence[str], movers: Sequence[str], say: Say) -> list[str]:
    score = result.score
    why = "jaipur-end-piles" if result.bazaar.sold_out >= SOLD_OUT_LIMIT else "jaipur-end-deck"
    return [
        f"{_played(result.last, movers[result.last.seat], say)} {say(why)}",
        *(_takings(takings, name, say) for takings, name in zip(score.takings, names, strict=True)),
        say("jaipur-seal", name=names[score.winner], by=score.by, seals=result.seals[score.winner]),
    ]


def totals(results: Sequence[Result], seat: int, say: Say) -> str:
    """The arithmetic of the whole match for one seat."""
    rupees = say("list-comma").join(str(one.score.takings[seat].rupees) for one in results)
    return say("jaipur-totals", seals=results[-1].seals[seat], rupees=rupees)


def move(move: Move, say: Say) -> str:
    """A move as advice would put it: "sell 3 cloth"."""
    match move:
        case Take(good):
            return say("jaipur-move-take", card=good.word)
        case Exchange(take, give):
            return say("jaipur-move-exchange", take=words(take), give=words(give))
        case Sell(good, count):
            return say("jaipur-move-sell", cards=words(counted([good] * count)))
    return say("jaipur-move-camels")


def _played(event: Played, name: str, say: Say) -> str:
    match event.move:
        case Take(good):
            return say("jaipur-took", name=name, cards=good.word)
        case Exchange(take, give):
            return say("jaipur-exchanged", name=name, take=words(take), give=words(give))
        case Sell(good, count):
            key = "jaipur-sold-bonus" if event.bonus else "jaipur-sold"
            return say(key, name=name, cards=words(counted([good] * count)), rupees=sum(event.tokens))
    return say("jaipur-took", name=name, cards=words(counted([CAMEL] * event.camels)))


def _holding(view: View, name: str, say: Say) -> str:
    hand = say("jaipur-alt-hand", name=name, cards=cards_text(view.hand, say))
    return (
        f"{hand} {say('jaipur-alt-bonus-values', bonuses=_numbers(view.bonuses))}" if view.bonuses else hand
    )


def _takings(takings: Takings, name: str, say: Say) -> str:
    bonuses = "+".join(map(str, takings.bonuses))
    return say(
        "jaipur-takings",
        name=name,
        goods=sum(takings.tokens),
        bonuses=f"{sum(takings.bonuses)} ({bonuses})" if len(takings.bonuses) > 1 else bonuses or "0",
        camels=takings.camel_token,
        rupees=takings.rupees,
    )


def _numbers(values: Sequence[int]) -> str:
    return " ".join(map(str, values))
