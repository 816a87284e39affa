"""The messages that keep a round's and a game's arithmetic."""

from typing import Any

from cogs.screens.scene import Scene
from cogs.wire.screen import Picture, Screen, lines
from data.ratings import forfeits, objection
from data.table import Table


def count(table: Table) -> int:
    """One for each round, the last of which also tells the game; one more if the game was cut short."""
    return len(table.results) + bool(table.ending and table.ending.how != "played")


def message(scene: Scene, index: int) -> Screen:
    table = scene.table
    if index == len(table.results):
        return scene.screen("", None, game_text(scene))
    result = table.results[index]
    final = table.ending is not None and index == count(table) - 1
    return scene.screen(
        f"### {scene.title}",
        round_picture(scene, result),
        lines(round_text(scene, result), game_text(scene) if final else ""),
    )


def round_picture(scene: Scene, result: Any) -> Picture:
    alt = scene.say("result-alt", round=result.number)
    return Picture(scene.game.pictures.result, (result, scene.names, scene.say), alt)


def round_text(scene: Scene, result: Any) -> str:
    told = scene.game.telling.result(result, scene.written, scene.say)
    return lines(f"**{scene.say('result-round', round=result.number)}**", *told)


def game_text(scene: Scene) -> str:
    table, say = scene.table, scene.say
    assert table.ending
    rows = []
    for place, index in sorted((place, index) for index, place in enumerate(table.ending.places)):
        seat = table.seats[index]
        parts = [scene.game.telling.totals(table.results, index, say)] if table.results else []
        if seat.gone:
            parts.append(say("placed-resigned" if seat.resigned else "placed-away"))
        elif forfeits(seat):
            parts.append(say("placed-stood-in"))
        if seat.rating is not None:
            parts.append(say("rating-now", rating=str(seat.rating), change=f"{seat.change:+}"))
        rows.append(" · ".join([say("placed", place=place, name=scene.written[index]), *parts]))
    if rows and not any(seat.level for seat in table.seats) and (why := objection(table)):
        rows.append(say(why))
    return lines(f"### {say('result-game', game=scene.title)}", scene.outcome, *rows)
