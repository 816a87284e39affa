"""The messages that keep a round's and a game's arithmetic."""

from cogs.core.screen import Picture, Screen, lines
from cogs.screens.scene import Scene
from data.model import acts
from data.model.standings import RATED_GAMES_A_DAY, standings
from data.model.table import Table


def count(table: Table) -> int:
    """One for each scored round. The game's end has one of its own, unless it came with such a round."""
    rounds = len(table.scorings)
    return rounds + 1 if table.ending and not ends_game(table, rounds - 1) else rounds


def message(scene: Scene, index: int) -> Screen:
    if index == len(scene.table.scorings):
        return scene.screen("", None, game_text(scene))
    body = lines(round_text(scene, index), game_text(scene) if ends_game(scene.table, index) else "")
    return scene.screen(f"### {scene.title}", round_picture(scene, index), body)


def round_picture(scene: Scene, index: int) -> Picture:
    winners = scene.winners if ends_game(scene.table, index) else None
    arguments = (scene.table.scorings[index].event, scene.names.drawn, winners, scene.say)
    return Picture(scene.game.pictures.result, arguments, scene.say("result-alt", round=index + 1))


def round_text(scene: Scene, index: int) -> str:
    report = scene.table.scorings[index]
    told = scene.game.text.result(report.event, scene.names.markdown, scene.movers(report), scene.say)
    return lines(f"**{scene.say('result-round', round=index + 1)}**", *told)


def game_text(scene: Scene) -> str:
    table, say, result = scene.table, scene.say, standings(scene.table)
    rows = []
    for index in result.order:
        seat = table.seats[index]
        parts = [say("placed", place=result.places[index], name=scene.names.markdown[index])]
        if table.scorings:
            parts.append(scene.game.text.totals(table.results, index, say))
        if forfeit := result.forfeits[index]:
            parts.append(say(f"placed-{forfeit}"))
        if seat.rating is not None:
            parts.append(say("rating-now", rating=str(seat.rating), change=f"{seat.change:+}"))
        rows.append(" · ".join(filter(None, parts)))
    return lines(f"### {say('result-game', game=scene.title)}", scene.outcome, *rows, _unrated(scene, table))


def announcement(scene: Scene) -> Screen:
    players = scene.say("list-comma").join(scene.names.brief)
    head = scene.say("announcement", game=scene.title, place=scene.channel_mention, players=players)
    return scene.screen("", None, lines(head, scene.outcome))


def in_brief(scene: Scene) -> str:
    """Who won and the score, in the order of the seats, as plain text for a menu."""
    table = scene.table
    winners = scene.say("list-comma").join(scene.names.short[seat] for seat in scene.winners or ())
    score = "–".join(map(str, table.game.scores(table.state))) if table.scorings else ""
    return " ".join(filter(None, (f"🏆 {winners}" if winners else scene.say("no-winner"), score)))


def resign_question(scene: Scene, user: int) -> str:
    """What resigning would do, found by trying it."""
    after = acts.apply(scene.table, acts.resign(scene.table, user))
    if not after.ending:
        return scene.say("resign-hands-over", game=scene.title)
    wins = after.require_seat(user) in standings(after).winners
    question = scene.say("resign-last-left" if wins else "resign-ends", game=scene.title)
    return lines(question, _unrated(scene, after))


def _unrated(scene: Scene, table: Table) -> str:
    """The outcome tells of a game that was abandoned or voided, and computers' games are never rated."""
    why = standings(table).unrated
    if why in (None, "abandoned", "voided") or (table.has_computers and why != "helped"):
        return ""
    return scene.say(f"unrated-{why}", games=RATED_GAMES_A_DAY)


def ends_game(table: Table, index: int) -> bool:
    ended_by_scoring = table.ending == "played" and bool(table.scorings) and not table.recent
    return ended_by_scoring and index == len(table.scorings) - 1
