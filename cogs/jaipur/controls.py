"""The buttons and selects of an awaited trader. They offer legal moves only."""

from string import ascii_lowercase

from cogs.hosted import Taps
from cogs.jaipur.orders import digits, from_digits
from cogs.tap import Tap
from cogs.wire.screen import Button, Option, Row, Select, Style, rows_of
from render.catalogue import Say
from render.jaipur.telling import EMOJI, words
from render.text import capitalised
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, CARDS, NO_CARDS, Cards, counted
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Sell, Take, TakeCamels

EXCHANGING, SELLING = "x", "s"


def controls(view: View, draft: str, taps: Taps, say: Say) -> tuple[str, list[Row]]:
    legal = JAIPUR.moves(view)
    exchanges = [move for move in legal if isinstance(move, Exchange)]
    sales = [move for move in legal if isinstance(move, Sell)]
    smaller = [sale for sale in sales if sale.count < view.hand[sale.good]]
    back = Button(say("button-back"), taps.draft())
    step, *picked = draft.split(" ")
    if step == EXCHANGING and exchanges:
        return _exchange(exchanges, picked, taps, say, back)
    if step == SELLING and smaller:
        return say("jaipur-pick-sale"), [*rows_of(_sale(view, sale, taps, say) for sale in smaller), [back]]

    takes = [
        Button(
            say("jaipur-button-take", card=move.good.word),
            taps.move(JAIPUR.write(move)),
            emoji=EMOJI[move.good],
        )
        for move in legal
        if isinstance(move, Take)
    ]
    if TakeCamels() in legal:
        label = say("jaipur-button-camels", count=view.bazaar.market[CAMEL])
        takes.append(Button(label, taps.move(JAIPUR.write(TakeCamels())), emoji=EMOJI[CAMEL]))
    more = (
        [Button(say("jaipur-button-exchange"), taps.draft(EXCHANGING), Style.PRIMARY, "🔀")]
        if exchanges
        else []
    )
    if smaller:
        more.append(Button(say("jaipur-button-fewer"), taps.draft(SELLING)))
    whole = [_sale(view, sale, taps, say) for sale in sales if sale not in smaller]
    return "", [*rows_of(takes), *rows_of(whole), *rows_of(more)]


def sale_label(view: View, sale: Sell, say: Say) -> str:
    tokens, pile = view.bazaar.price(sale)
    key = "jaipur-button-sell" if pile is None else "jaipur-button-sell-bonus"
    return say(key, cards=words(counted([sale.good] * sale.count)), rupees=sum(tokens))


def _sale(view: View, sale: Sell, taps: Taps, say: Say) -> Button:
    return Button(sale_label(view, sale, say), taps.move(JAIPUR.write(sale)), Style.GOOD, EMOJI[sale.good])


def _exchange(
    exchanges: list[Exchange], picked: list[str], taps: Taps, say: Say, back: Button
) -> tuple[str, list[Row]]:
    """What to take, then what to give for it, then a preview to confirm."""
    take, give, *_ = [*map(from_digits, picked), NO_CARDS, NO_CARDS]
    gives = [move.give for move in exchanges if move.take == take]
    takes = [move.take for move in exchanges]
    rows: list[Row] = [
        _picker("jaipur-pick-take", takes, take if gives else NO_CARDS, taps.draft(EXCHANGING), say)
    ]
    if not gives:
        prompt = say("jaipur-cannot-pay", cards=words(take)) if any(take) else say("jaipur-exchange-first")
        return prompt, [*rows, [back]]

    so_far = f"{EXCHANGING} {digits(take)}"
    give = gives[0] if len(gives) == 1 else give if give in gives else NO_CARDS
    rows.append(_picker("jaipur-pick-give", gives, give, taps.draft(so_far), say))
    if not any(give):
        return say("jaipur-exchange-second", count=sum(take), cards=words(take)), [*rows, [back]]
    confirm = Button(say("button-confirm"), taps.move(f"{so_far} {digits(give)}"), Style.GOOD)
    return say("jaipur-exchange-preview", take=words(take), give=words(give)), [*rows, [confirm, back]]


def _picker(key: str, bundles: list[Cards], chosen: Cards, tap: Tap, say: Say) -> Select:
    """One option for each card that is part of some bundle."""
    options = [
        Option(
            capitalised(say.name(card.word)),
            f"{card.value}{ascii_lowercase[n]}",
            EMOJI[card],
            n < chosen[card],
        )
        for card in CARDS
        for n in range(max(bundle[card] for bundle in bundles))
    ]
    sizes = [sum(bundle) for bundle in bundles]
    return Select(say(key, count=min(sizes)), options, tap, min(sizes), max(sizes))
