"""The buttons of an awaited Tsar player. They offer legal moves only.

A draft is the courtier who was picked to be placed, or to be sent to the throne.
"""

from cogs.core.screen import Button, Style, rows_of
from cogs.core.tap import Tap
from cogs.screens.game_ui import Controls, Taps
from render.catalogue import Say
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD, THRONE, Courtier
from rules.tsar.match import View
from rules.tsar.moves import Place, Promote, Vote

HEART = "❤️"


def controls(view: View, draft: str, taps: Taps, say: Say) -> Controls:
    legal, picked = TSAR.moves(view), BY_WORD.get(draft)
    if votes := [move for move in legal if isinstance(move, Vote)]:
        return Controls(say("tsar-prompt-vote"), [[_vote_button(vote, taps, say) for vote in votes]])
    if placements := [move for move in legal if isinstance(move, Place)]:
        return _placement(view, placements, picked, taps, say)
    return _ascent(view, [move.courtier for move in legal if isinstance(move, Promote)], picked, taps, say)


def floor_label(floor: int, say: Say) -> str:
    return f"{floor} {say(f'floor-{floor}')}"


def _placement(
    view: View, placements: list[Place], picked: Courtier | None, taps: Taps, say: Say
) -> Controls:
    floors = [
        Button(floor_label(move.floor, say), taps.move(TSAR.write(move)), Style.GOOD)
        for move in placements
        if move.courtier is picked
    ]
    if picked is not None and floors:
        return Controls(say("tsar-prompt-floor", courtier=picked.word), [floors, [_back(taps, say)]])
    unplaced = dict.fromkeys(move.courtier for move in placements)
    buttons = [_courtier_button(view, who, say.name(who.word), taps.draft(who.word)) for who in unplaced]
    return Controls(say("tsar-prompt-place"), rows_of(buttons))


def _ascent(view: View, climbers: list[Courtier], picked: Courtier | None, taps: Taps, say: Say) -> Controls:
    """A step to the throne calls an election, so it asks once more."""
    next_floor = {who: view.castle.floors[who] + 1 for who in climbers}
    if picked is not None and next_floor.get(picked) == THRONE:
        confirm = Button(say("button-confirm"), taps.move(TSAR.write(Promote(picked))), Style.GOOD, "👑")
        return Controls(say("tsar-prompt-throne", courtier=picked.word), [[confirm, _back(taps, say)]])
    buttons = []
    for who in sorted(climbers, key=lambda who: -next_floor[who]):
        if next_floor[who] == THRONE:
            destination, tap = say(f"floor-{THRONE}"), taps.draft(who.word)
        else:
            destination, tap = str(next_floor[who]), taps.move(TSAR.write(Promote(who)))
        buttons.append(_courtier_button(view, who, f"{say.name(who.word)} → {destination}", tap))
    return Controls(say("tsar-prompt-promote"), rows_of(buttons))


def _courtier_button(view: View, who: Courtier, label: str, tap: Tap) -> Button:
    return Button(label, tap, Style.PRIMARY, HEART) if who in view.favourites else Button(label, tap)


def _vote_button(vote: Vote, taps: Taps, say: Say) -> Button:
    tap = taps.move(TSAR.write(vote))
    if vote.yes:
        return Button(say("vote-yes"), tap, Style.GOOD, "👍")
    return Button(say("vote-no"), tap, Style.DANGER, "👎")


def _back(taps: Taps, say: Say) -> Button:
    return Button(say("button-back"), taps.draft())
