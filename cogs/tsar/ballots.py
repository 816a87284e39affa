"""The private screen on which a player leaves ballots in advance."""

from cogs.core.screen import Button, Option, Row, Screen, Select, Style, lines
from cogs.core.tap import Tap
from cogs.screens.scene import Scene
from cogs.tsar.controls import HEART, floor_label
from render.catalogue import Say
from rules.tsar import TSAR
from rules.tsar.court import COURTIERS, THRONE, Courtier
from rules.tsar.match import View
from rules.tsar.moves import EVERYONE, WORDS, AdvanceBallot

STYLES = {True: Style.GOOD, False: Style.DANGER, None: Style.PLAIN}


def ballots(scene: Scene, view: View, picked: Courtier | None) -> Screen:
    """`picked` is whom the buttons are about, and None stands for all."""
    say, table = scene.say, scene.table.id
    climbers = [who for who in COURTIERS if view.castle.floors[who] < THRONE]
    climbers.sort(key=lambda who: -view.castle.floors[who])
    picked = picked if picked in climbers else None
    options = [
        Option(say("tsar-ballots-all"), Tap("ballots-for", table, text=EVERYONE).id, chosen=picked is None)
    ]
    options += [
        Option(
            say.name(who.word),
            Tap("ballots-for", table, text=who.word).id,
            HEART if who in view.favourites else "",
            chosen=who == picked,
            detail=floor_label(view.castle.floors[who], say),
        )
        for who in climbers
    ]
    # The round is in the tap, since favourites change with it, and an old screen must not vote for new ones.
    buttons = [
        Button(
            say(f"vote-{word}"),
            Tap("ballot", table, view.number, TSAR.write(AdvanceBallot(picked, yes))),
            STYLES[yes],
            disabled=yes is False and not view.vetoes,
        )
        for yes, word in WORDS.items()
    ]
    back = Button(say("button-to-panel"), Tap("play", table), Style.PRIMARY)
    must_vote = view.castle.candidate is not None and view.ballot is None
    body = lines(
        say("tsar-ballots-open") if must_vote else "",
        *_left(view, climbers, say),
        say("tsar-ballots-rules", vetoes=view.vetoes),
    )
    rows: list[Row] = [Select(say("tsar-ballots-pick"), options), buttons, [back]]
    return scene.screen(f"### {say('tsar-ballots-heading', round=view.number)}", None, body, rows)


def _left(view: View, climbers: list[Courtier], say: Say) -> list[str]:
    told = []
    for yes in (True, False):
        if names := [say.name(who.word) for who in climbers if view.advance_ballots[who] is yes]:
            whom = say("tsar-ballots-all") if len(names) == len(climbers) else say("list-comma").join(names)
            told.append(say("tsar-ballots-left", choice=say(f"vote-{WORDS[yes]}"), courtiers=whom))
    return told or [say("tsar-ballots-none")]
