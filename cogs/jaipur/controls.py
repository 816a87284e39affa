"""The buttons of an awaited trader. Each keeps its place, and is disabled while it offers no legal move."""

from collections.abc import Sequence

from cogs.core.screen import Button, Style, rows_of
from cogs.jaipur import exchange
from cogs.screens.game_ui import Controls, Taps
from render.catalogue import Say
from render.jaipur.text import EMOJI, words, words_for
from render.labels import piece_name
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL, CARDS, HAND_LIMIT, Card
from rules.jaipur.match import View
from rules.jaipur.moves import Exchange, Move, Sell, Take, TakeCamels

SELLING = "s"  # the draft while a sale is picked
CARDS_A_ROW = 4  # A phone wraps them two by two.


def controls(view: View, draft: str, taps: Taps, say: Say) -> Controls:
    legal = JAIPUR.moves(view)
    sales = [move for move in legal if isinstance(move, Sell)]
    can_exchange = any(isinstance(move, Exchange) for move in legal)
    if can_exchange and (choice := exchange.read_draft(draft, view)):
        return exchange.controls(choice, view, taps, say)
    if sales and draft == SELLING:
        sales.sort(key=lambda sale: (sale.good, -sale.count))
        buttons = [_sale_button(view, sale, taps, say) for sale in sales]
        return Controls(say("jaipur-pick-sale"), [*rows_of(buttons), [taps.back(say)]])

    takes = [_take_button(view, card, legal, taps, say) for card in CARDS]
    sell = Button(say("jaipur-button-selling"), taps.draft(SELLING), Style.GOOD, "💰", disabled=not sales)
    swap = Button(
        say("jaipur-button-exchange"),
        taps.draft(exchange.DRAFT),
        Style.PRIMARY,
        "🔀",
        disabled=not can_exchange,
    )
    hand_is_full = sum(view.hand[:CAMEL]) >= HAND_LIMIT
    prompt = say("jaipur-prompt-full" if hand_is_full else "jaipur-prompt")
    return Controls(prompt, [*rows_of(takes, CARDS_A_ROW), [sell, swap]])


def sale_label(view: View, sale: Sell, say: Say) -> str:
    tokens, bonus_pile = view.bazaar.price(sale)
    key = "jaipur-button-sell" if bonus_pile is None else "jaipur-button-sell-bonus"
    return say(key, cards=words_for(sale.count, sale.good), rupees=sum(tokens))


def question(move: Move, view: View, say: Say) -> str:
    match move:
        case Take(good):
            return say("jaipur-ask-take", cards=good.word)
        case Sell():
            return say("ask-move", move=sale_label(view, move, say))
        case Exchange(take, give):
            return say("jaipur-ask-exchange", take=words(take), give=words(give))
    return say("jaipur-ask-take", cards=words_for(view.bazaar.market[CAMEL], CAMEL))


def _take_button(view: View, card: Card, legal: Sequence[Move], taps: Taps, say: Say) -> Button:
    move: Move
    if card is CAMEL:
        move, label = TakeCamels(), say("jaipur-button-all-camels")
        in_words = say("jaipur-button-camels", count=view.bazaar.market[CAMEL])
    else:
        move, label = Take(card), piece_name(card.word, say)
        in_words = say("jaipur-button-take", card=card.word)
    tap = taps.move(JAIPUR.write(move))
    return Button(label, tap, emoji=EMOJI[card], disabled=move not in legal, art=card.word, in_words=in_words)


def _sale_button(view: View, sale: Sell, taps: Taps, say: Say) -> Button:
    style = Style.GOOD if sale.count == view.hand[sale.good] else Style.PLAIN
    tap = taps.move(JAIPUR.write(sale))
    return Button(sale_label(view, sale, say), tap, style, EMOJI[sale.good], art=sale.good.word)
