"""The buttons and menus of an awaited trader. They offer legal moves only.

A draft is "s" while a smaller sale is picked. For an exchange it is "x", then the cards to take,
then those to give.
"""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from cogs.core.screen import Button, Option, Row, Select, Style, rows_of
from cogs.core.tap import Tap
from cogs.jaipur.orders import digits, exchange_order, from_digits
from cogs.screens.game_ui import Controls, Taps
from render.catalogue import Say
from render.jaipur.text import EMOJI, words
from render.user_text import capitalised
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, CARDS, NO_CARDS, Cards, counted
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels

EXCHANGING, SELLING = "x", "s"


def controls(view: View, draft: str, taps: Taps, say: Say) -> Controls:
    legal = JAIPUR.moves(view)
    exchanges = [move for move in legal if isinstance(move, Exchange)]
    sales = [move for move in legal if isinstance(move, Sell)]
    smaller_sales = [sale for sale in sales if sale.count < view.hand[sale.good]]
    step, *picked = draft.split(" ")
    if step == EXCHANGING and exchanges:
        return _exchange(exchanges, picked, taps, say)
    if step == SELLING and smaller_sales:
        buttons = [_sale_button(view, sale, taps, say) for sale in smaller_sales]
        return Controls(say("jaipur-pick-sale"), [*rows_of(buttons), [_back(taps, say)]])

    whole_sales = [_sale_button(view, sale, taps, say) for sale in sales if sale not in smaller_sales]
    drafts = []
    if exchanges:
        drafts.append(Button(say("jaipur-button-exchange"), taps.draft(EXCHANGING), Style.PRIMARY, "🔀"))
    if smaller_sales:
        drafts.append(Button(say("jaipur-button-fewer"), taps.draft(SELLING)))
    return Controls(
        "", [*rows_of(_take_buttons(view, legal, taps, say)), *rows_of(whole_sales), *rows_of(drafts)]
    )


def sale_label(view: View, sale: Sell, say: Say) -> str:
    tokens, bonus_pile = view.bazaar.price(sale)
    key = "jaipur-button-sell" if bonus_pile is None else "jaipur-button-sell-bonus"
    return say(key, cards=words(counted([sale.good] * sale.count)), rupees=sum(tokens))


def _take_buttons(view: View, legal: Sequence[Move], taps: Taps, say: Say) -> Iterator[Button]:
    for move in legal:
        if isinstance(move, Take):
            label = say("jaipur-button-take", card=move.good.word)
            yield Button(label, taps.move(JAIPUR.write(move)), emoji=EMOJI[move.good])
        elif isinstance(move, TakeCamels):
            label = say("jaipur-button-camels", count=view.bazaar.market[CAMEL])
            yield Button(label, taps.move(JAIPUR.write(move)), emoji=EMOJI[CAMEL])


def _sale_button(view: View, sale: Sell, taps: Taps, say: Say) -> Button:
    return Button(sale_label(view, sale, say), taps.move(JAIPUR.write(sale)), Style.GOOD, EMOJI[sale.good])


def _exchange(exchanges: list[Exchange], picked: list[str], taps: Taps, say: Say) -> Controls:
    """What to take, then what to give for it, then a preview to confirm."""
    take = from_digits(picked[0]) if picked else NO_CARDS
    give = from_digits(picked[1]) if len(picked) > 1 else NO_CARDS
    payments = [move.give for move in exchanges if move.take == take]
    takes, back = [move.take for move in exchanges], _back(taps, say)
    rows: list[Row] = [
        _picker("jaipur-pick-take", takes, take if payments else NO_CARDS, taps.draft(EXCHANGING), say)
    ]
    if not payments:
        prompt = say("jaipur-cannot-pay", cards=words(take)) if any(take) else say("jaipur-exchange-first")
        return Controls(prompt, [*rows, [back]])

    if len(payments) == 1:
        give = payments[0]
    elif give not in payments:
        give = NO_CARDS
    so_far = f"{EXCHANGING} {digits(take)}"
    rows.append(_picker("jaipur-pick-give", payments, give, taps.draft(so_far), say))
    if not any(give):
        return Controls(say("jaipur-exchange-second", count=sum(take), cards=words(take)), [*rows, [back]])
    confirm = Button(say("button-confirm"), taps.move(exchange_order(take, give)), Style.GOOD)
    return Controls(
        say("jaipur-exchange-preview", take=words(take), give=words(give)), [*rows, [confirm, back]]
    )


def _picker(key: str, bundles: list[Cards], chosen: Cards, tap: Tap, say: Say) -> Select:
    """One option for each card that is part of some bundle. A letter tells equal cards apart."""
    options = [
        Option(
            capitalised(say.name(card.word)),
            f"{card.value}{ascii_lowercase[nth]}",
            EMOJI[card],
            nth < chosen[card],
        )
        for card in CARDS
        for nth in range(max(bundle[card] for bundle in bundles))
    ]
    sizes = [sum(bundle) for bundle in bundles]
    return Select(say(key, count=min(sizes)), options, tap, min(sizes), max(sizes))


def _back(taps: Taps, say: Say) -> Button:
    return Button(say("button-back"), taps.draft())
