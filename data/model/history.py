"""Looking back over a table's log."""

from collections.abc import Iterable
from itertools import pairwise

from data.model.acts import Act, apply
from data.model.table import Report, Table

History = list[tuple[Table, Act | None]]  # a table at each step, with the act that came next


def replayed(table: Table, log: Iterable[Act]) -> History:
    """Hints, and what was undone, are left out."""
    steps: History = []
    for act in log:
        if act.kind == "undo":
            last_move = max(index for index, (_, one) in enumerate(steps) if one and one.kind == "move")
            del steps[last_move:]
        elif act.kind != "hint":
            steps.append((table, act))
        table = apply(table, act)
    return [*steps, (table, None)]


def events_by_round(history: History) -> list[list[Report]]:
    """All but the one that ended each round. Events are public."""
    rounds: list[list[Report]] = [[]]
    for (before, act), (table, _) in pairwise(history):
        if len(table.scorings) > len(before.scorings):
            assert act and act.seat is not None
            _, events = table.game.play(before.state, act.seat, table.game.read(act.text))
            # The last two are the event that ended the round, and its result.
            rounds[-1] += [Report(event, table.stand_ins) for event in events[:-2]]
            if not table.ending:
                rounds.append([])
        elif count := table.events - before.events:
            rounds[-1] += table.recent[-count:]
    return rounds
