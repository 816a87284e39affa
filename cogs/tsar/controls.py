"""The buttons of an awaited Tsar player. Each keeps its place, and is disabled while it offers no legal move.

A draft is the courtier who was picked to be placed, or to be sent to the throne.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.core.screen import Button, Style, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens.game_ui import Controls, Taps
from render.catalogue import Say
from render.tsar.emoji import emoji_key
from render.tsar.text import EMOJI
from rules.game import put
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD, CELLAR, COURTIERS, OPEN_FLOORS, THRONE, Courtier
from rules.tsar.match import View
from rules.tsar.moves import Nominate, Order, Place, Promote, Vote

HEART = "❤️"
COURTIERS_A_ROW = 4  # A phone wraps them two by two.
LAST_FULL_ROW = COURTIERS[8:12]


def controls(view: View, draft: str, taps: Taps, say: Say) -> Controls:
    legal, picked = TSAR.moves(view), BY_WORD.get(draft)
    if view.castle.candidate is not None:
        return _ballot(legal, taps, say)
    if view.castle.placements:
        return _placement(view, legal, picked, taps, say)
    return _ascent(view, legal, picked, taps, say)


def question(move: Order, view: View, say: Say) -> str:
    match move:
        case Place(courtier, floor):
            return say("tsar-ask-place", courtier=courtier.word, floor=floor)
        case Promote(courtier):
            return say("tsar-ask-promote", courtier=courtier.word, floor=view.castle.floors[courtier] + 1)
    return say("tsar-ask-vote", choice=say("vote-yes" if move.yes else "vote-no"))


def floor_label(floor: int, say: Say) -> str:
    return f"{floor} {say(f'floor-{floor}')}"


def _ballot(legal: Sequence[Order], taps: Taps, say: Say) -> Controls:
    yes = Button(say("vote-yes"), taps.move(TSAR.write(Vote(True))), Style.GOOD, "👍")
    veto = Vote(False)
    no = Button(say("vote-no"), taps.move(TSAR.write(veto)), Style.DANGER, "👎", disabled=veto not in legal)
    return Controls(say("tsar-prompt-vote"), [[yes, no]])


def _placement(view: View, legal: Sequence[Order], picked: Courtier | None, taps: Taps, say: Say) -> Controls:
    unplaced = view.castle.on(CELLAR)
    if picked is not None and picked in unplaced:
        return _floors(view, legal, picked, taps, say)
    buttons = [
        _courtier_button(view, who, taps.draft(who.word), who in unplaced, "", say) for who in COURTIERS
    ]
    return Controls(say("tsar-prompt-place"), rows_of(buttons, COURTIERS_A_ROW))


def _floors(view: View, legal: Sequence[Order], picked: Courtier, taps: Taps, say: Say) -> Controls:
    moves = [Place(picked, floor) for floor in OPEN_FLOORS]
    floors = [
        Button(floor_label(one.floor, say), taps.move(TSAR.write(one)), Style.GOOD, disabled=one not in legal)
        for one in moves
    ]
    rows = [floors, [taps.back(say)]]
    # A chat keeps a message's foot in place, so the floors would appear just where this row was, and a
    # double tap there would place the courtier. Greyed out, the row keeps them away from the thumb.
    if picked in LAST_FULL_ROW:
        rows.insert(
            1, [_courtier_button(view, who, taps.draft(who.word), False, "", say) for who in LAST_FULL_ROW]
        )
    return Controls(say("tsar-prompt-floor", courtier=picked.word), rows)


def _ascent(view: View, legal: Sequence[Order], picked: Courtier | None, taps: Taps, say: Say) -> Controls:
    """A step to the throne calls an election, so it always asks once more."""
    next_floor = {who: view.castle.floors[who] + 1 for who in COURTIERS if Promote(who) in legal}
    if picked is not None and next_floor.get(picked) == THRONE:
        return _nomination(view, picked, taps, say)
    buttons = []
    for who in COURTIERS:
        floor = next_floor.get(who)
        tap = taps.draft(who.word) if floor == THRONE else taps.move(TSAR.write(Promote(who)))
        destination = f"→ {floor_label(floor, say)}" if floor else ""
        buttons.append(_courtier_button(view, who, tap, floor is not None, destination, say))
    return Controls(say("tsar-prompt-promote"), rows_of(buttons, COURTIERS_A_ROW))


def _nomination(view: View, who: Courtier, taps: Taps, say: Say) -> Controls:
    prompt = say("tsar-prompt-throne", courtier=who.word)
    confirm, back = taps.confirm_or_back(TSAR.write(Promote(who)), say)
    if not taps.is_slow:
        return Controls(prompt, [[confirm, back]])

    def with_vote(yes: bool) -> Tap:
        return taps.confirmed(TSAR.write(Nominate(who, yes)))

    yes = Button(say("tsar-button-send-yes"), with_vote(True), Style.GOOD)
    no = Button(say("tsar-button-send-no"), with_vote(False), Style.DANGER, disabled=not view.vetoes)
    only = Button(say("tsar-button-send-only"), confirm.tap)
    crowned = replace(view.castle, floors=put(view.castle.floors, who, THRONE))
    stake = say("tsar-if-crowned", courtier=who.word, points=crowned.score(view.favourites, view.number))
    return Controls(lines(prompt, stake), [[yes, no, only, back]])


def _courtier_button(
    view: View, who: Courtier, tap: Tap, enabled: bool, destination: str, say: Say
) -> Button:
    name, is_favourite = say.name(who.word), who in view.favourites
    style, emoji = (Style.PRIMARY, HEART) if is_favourite else (Style.PLAIN, EMOJI[who])
    art, in_words = emoji_key(who, is_favourite), f"{name} {destination}".strip()
    return Button(name, tap, style, emoji, disabled=not enabled, art=art, in_words=in_words)
