"""The buttons of an awaited Tsar player. They offer legal moves only."""

from cogs.hosted import Taps
from cogs.wire.screen import Button, Row, Style, rows_of
from render.catalogue import Say
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD, THRONE, Courtier
from rules.tsar.match import View
from rules.tsar.moves import Place, Promote, Vote

HEART = "❤️"


def controls(view: View, draft: str, taps: Taps, say: Say) -> tuple[str, list[Row]]:
    """A draft is the courtier who was picked to be placed, or to be sent to the throne."""
    legal, picked = TSAR.moves(view), BY_WORD.get(draft)
    back = Button(say("button-back"), taps.draft())

    def courtier(who: Courtier, label: str, move: Promote | None) -> Button:
        tap = taps.move(TSAR.write(move)) if move else taps.draft(who.word)
        favourite = who in view.favourites
        return Button(label, tap, Style.PRIMARY if favourite else Style.PLAIN, HEART * favourite)

    if votes := [move for move in legal if isinstance(move, Vote)]:
        return say("tsar-prompt-vote"), [[_ballot(vote, taps, say) for vote in votes]]

    if places := [move for move in legal if isinstance(move, Place)]:
        floors = [
            Button(floor_label(move.floor, say), taps.move(TSAR.write(move)), Style.GOOD)
            for move in places
            if move.courtier is picked
        ]
        if floors:
            return say("tsar-prompt-floor", courtier=draft), [floors, [back]]
        unplaced = dict.fromkeys(move.courtier for move in places)
        return say("tsar-prompt-place"), rows_of(courtier(who, say.name(who.word), None) for who in unplaced)

    reaches = {
        move.courtier: view.castle.floors[move.courtier] + 1 for move in legal if isinstance(move, Promote)
    }
    if picked is not None and reaches.get(picked) == THRONE:
        confirm = Button(say("button-confirm"), taps.move(TSAR.write(Promote(picked))), Style.GOOD, "👑")
        return say("tsar-prompt-throne", courtier=draft), [[confirm, back]]
    return say("tsar-prompt-promote"), rows_of(
        courtier(who, ascent_label(who, floor, say), None if floor == THRONE else Promote(who))
        for who, floor in sorted(reaches.items(), key=lambda item: -item[1])
    )


def floor_label(floor: int, say: Say) -> str:
    return f"{floor} {say(f'floor-{floor}')}"


def ascent_label(who: Courtier, floor: int, say: Say) -> str:
    return f"{say.name(who.word)} → {say(f'floor-{floor}') if floor == THRONE else floor}"


def _ballot(vote: Vote, taps: Taps, say: Say) -> Button:
    label, style, emoji = ("vote-yes", Style.GOOD, "👍") if vote.yes else ("vote-no", Style.DANGER, "👎")
    return Button(say(label), taps.move(TSAR.write(vote)), style, emoji)
