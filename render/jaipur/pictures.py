"""Jaipur's pictures, as PNG bytes."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from render.catalogue import ENGLISH, Say, voice
from render.engine.canvas import CENTRE, Canvas, centres
from render.engine.lettering import player_names
from render.engine.sprite import WIDTH, Sprite
from render.engine.svg import art, plaque
from render.jaipur import bazaar, pieces, rule_pages
from render.signs import blank_rule_page, sign, title_page
from rules.jaipur import JAIPUR
from rules.jaipur.bazaar import Bazaar
from rules.jaipur.cards import CAMEL, MARKET_SIZE, spread
from rules.jaipur.match import Played, Result, View


def position(view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """The public board, or a seat's panel. `winners` is None while the game runs."""
    if view.seat is None:
        canvas = Canvas(990, "plum")
        _table(canvas, "skyline", view, names, winners, say)
        bazaar.border(canvas, 970)
    else:
        canvas = Canvas(WIDTH, "plum")
        bazaar.own_hand(canvas, _table(canvas, "low-skyline", view, names, winners, say), view, say)
    return canvas.png()


def revealed(views: tuple[View, ...], names: tuple[str, ...], say: Say) -> bytes:
    """One step of a replay, from every seat's view."""
    canvas, view = Canvas(WIDTH, "plum"), replace(views[0], seat=None)
    top = _table(canvas, "low-skyline", view, names, None, say)
    for x, own in zip(bazaar.SIDES, views, strict=True):
        bazaar.open_hand(canvas, x, top + 38, own.hand, say, 58)
        bazaar.bonuses(canvas, own.bonuses, x, top + 104, 450, 48)
    return canvas.png()


def result(result: Result, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say) -> bytes:
    """`winners` are those of the match, if this round ended it."""
    canvas = Canvas(WIDTH, "plum")
    top = bazaar.skyline(canvas, "low-skyline", result.number, result.bazaar.deck, say)
    canvas.paste(art("awning", WIDTH), 0, top)
    for seat, name in enumerate(player_names(names, say)):
        _ledger(canvas, top + 64, result, seat, name, say)
        if winners and seat in winners:
            canvas.put(art("crown", 60), bazaar.SIDES[seat] - 190, top + 66)
    sign(canvas, say(f"picture-by-{result.score.by}"), CENTRE, 654, 720)
    canvas.write(say("picture-market"), 300, 728, "blush", size=32, room=240, align="right")
    for x, card in zip(centres(MARKET_SIZE, CENTRE, 74), spread(result.bazaar.market), strict=False):
        canvas.put(pieces.tile(card, 68), x, 728)
    bazaar.piles(canvas, 770, result.bazaar, say)
    return canvas.png()


def cover(say: Say) -> bytes:
    return title_page("bazaar-cover", say("game-jaipur"))


def rule_page(page: int, say: Say) -> bytes:
    canvas = blank_rule_page("bazaar-border")
    rule_pages.PAGES[page](canvas, say)
    return canvas.png()


def warm() -> Iterator[None]:
    """Make the sprites that a first table will want, a few at each step."""
    match, say, rng = JAIPUR.start(2, 0, {}), voice(ENGLISH), Random(0)
    cover(say)
    while not match.results:
        view = JAIPUR.view(match, seat := match.round.bazaar.to_move)
        position(view, ("A", "B"), None, say)
        match, _ = JAIPUR.play(match, seat, rng.choice(JAIPUR.moves(view)))
        yield
    position(JAIPUR.view(match, None), ("A", "B"), None, say)
    result(match.results[0], ("A", "B"), None, say)


def _table(
    canvas: Canvas, scene: str, view: View, names: tuple[str, ...], winners: tuple[int, ...] | None, say: Say
) -> int:
    top = bazaar.skyline(canvas, scene, view.number, view.bazaar.deck, say)
    stalls, ends = _stalls(view.bazaar, view.last, say)
    canvas.paste(stalls, 0, top)
    foot = bazaar.traders(canvas, top + ends[-1], view, player_names(names, say), winners)
    canvas.seam(top, *(top + end for end in ends), foot)
    return foot


@lru_cache(2)
def _stalls(public: Bazaar, last: Played | None, say: Say) -> tuple[Sprite, tuple[int, ...]]:
    """What a move's board and both its panels have in common, and the rows at which its bands end."""
    canvas = Canvas(634, "plum")  # with room for the speech bubble's tail, which hangs over
    market = bazaar.market(canvas, 0, public.market, last, say)
    piles = bazaar.piles(canvas, market, public, say)
    foot = bazaar.last_move(canvas, piles, last, say)
    return canvas.sprite(WIDTH), (market, piles, foot)


def _ledger(canvas: Canvas, top: int, result: Result, seat: int, name: str, say: Say) -> None:
    won, takings = seat == result.score.winner, result.score.takings[seat]
    x, ink = bazaar.SIDES[seat], "ink" if won else "cream"
    left, right = x - 220, x + 220
    canvas.paste(plaque(482, 452, *(("cream", "gold") if won else ("indigo", "dusk")), 20), x - 241, top)
    canvas.put(art(f"trader-{seat}", 72), left + 30, top + 48)
    canvas.write(name, left + 76, top + 48, ink, size=38, room=250, align="left")
    pieces.seals(canvas, result.seals[seat], right - 76, top + 48, 52)
    bazaar.open_hand(canvas, x, top + 132, result.hands[seat], say, 58)
    lines = (
        ("rupees", say("picture-goods-tokens", count=len(takings.tokens)), str(sum(takings.tokens))),
        ("bonus", "" if takings.bonuses else say("picture-bonuses"), f"+{sum(takings.bonuses)}"),
        ("camel", say("picture-herd", count=result.hands[seat][CAMEL]), f"+{takings.camel_token}"),
    )
    for y, (icon, label, amount) in zip((top + 208, top + 266, top + 324), lines, strict=True):
        if label:
            canvas.put(art(icon, 50), left + 24, y)
            canvas.write(label, left + 60, y, ink, room=280, align="left")
        else:
            room = min(54 * len(takings.bonuses), 350)
            bazaar.bonuses(canvas, takings.bonuses, left - 2 + room // 2, y, room)
        canvas.write(amount, right, y, ink, size=38, align="right")
    canvas.fill("tan" if won else "dusk", left, top + 358, right - left, 3)
    if won:
        canvas.put(art("seal", 72), left + 34, top + 402)
        canvas.write(say("picture-wins-seal"), left + 78, top + 402, "wine", room=230, align="left")
    canvas.write(takings.rupees, right, top + 402, "wine" if won else ink, size=64, align="right")
