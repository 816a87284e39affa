"""A round's moves, a page at a time, and what a perfect memory would make of them."""

from collections.abc import Sequence

from cogs.core.screen import Button, Screen, Style, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens import result
from cogs.screens.scene import Scene
from data.model.table import Report

MOVES_A_PAGE = 12


def history(
    scene: Scene, user: int, rounds: Sequence[Sequence[Report]], round: int | None, page: int
) -> Screen:
    """Rounds count from 0, and None is the latest. Page 0 has a round's last moves."""
    table, say, text = scene.table, scene.say, scene.game.text
    round = len(rounds) - 1 if round is None else min(round, len(rounds) - 1)
    reports, view = rounds[round], table.view_of(user)
    last_page = max(len(reports) - 1, 0) // MOVES_A_PAGE
    page = min(page, last_page)
    end = len(reports) - page * MOVES_A_PAGE
    told = [
        f"**{number + 1}.** {text.past_event(report.event, view, scene.brief_movers(report), say)}"
        for number, report in enumerate(reports)
        if end - MOVES_A_PAGE <= number < end
    ]
    if round < len(table.scorings):
        afterword = [] if page else [result.round_text(scene, round)]
    else:
        afterword = text.memory(view, scene.names.markdown, say)

    def button(label: str, to_round: int, to_page: int, name: str, disabled: bool) -> Button:
        # The name keeps two buttons with the same target from having the same id.
        tap = Tap("history-page", table.id, to_page, f"{to_round} {name}")
        return Button(label, tap, disabled=disabled)

    paging = [
        button(say("button-earlier-moves"), round, page + 1, "earlier", page == last_page),
        button(say("button-later-moves"), round, max(page - 1, 0), "later", page == 0),
    ]
    others = [
        button(say("button-round", round=one + 1), one, 0, "round", one == round)
        for one in range(len(rounds))
    ]
    rows = [*rows_of(paging if last_page else ()), *rows_of(others if len(others) > 1 else ())]
    is_seated = table.seat_of(user) is not None
    if is_seated and table.is_solo and scene.game.coach and round < len(table.scorings):
        rows.append([scene.round_review_button(round + 1)])
    if is_seated and table.phase == "running":
        rows.append([Button(say("button-to-panel"), Tap("play", table.id), Style.PRIMARY)])
    head = f"### {say('history-heading', game=scene.title, round=round + 1)}"
    body = "\n\n".join(filter(None, (lines(*told) or say("history-empty"), lines(*afterword))))
    return scene.screen(head, None, body, rows)
