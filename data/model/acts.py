"""What a table's log holds, and how each act changes the table. Play and replay both come through here."""

from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from data.model.moment import Moment
from data.model.table import NOBODY, Ending, Report, Table
from rules.game import Over, Refusal, put

RECENT = 8  # events of the round that a table keeps
MOST_HELPED_ACTS = 2000  # With so long a log, Undo stops.
MOST_ADVANCE_ORDERS = 300  # of one seat in one game, since each makes the log longer

# The text of an undo. Stored ones without it dropped advance orders, and must be replayed that way.
KEEP_ORDERS = "keep"

# These are stored, so none may be renamed.
Kind = Literal[
    "move",
    "computer",
    "advance",
    "hint",
    "undo",
    "resign",
    "takeover",
    "return",
    "claim",
    "forfeit",
    "close",
    "idle",
    "unreachable",
]
_CLOSINGS: dict[Kind, Ending] = {"close": "closed", "idle": "idle", "unreachable": "unreachable"}


class StaleTurn(Refusal):
    """The game has moved on since this was decided."""

    def __init__(self) -> None:
        super().__init__("stale")


class SeatIsAway(Refusal):
    """The computer is standing in for whoever tried to act."""

    def __init__(self) -> None:
        super().__init__("you-are-away")


class Act(Struct, frozen=True, gc=False):
    kind: Kind
    seat: int | None = None
    text: str = ""  # a move's notation, or the seats taken over
    at: float = 0
    in_dm: bool = False
    interaction: int | None = None

    @classmethod
    def against_late(cls, kind: Kind, seat: int | None, late: list[int]) -> Act:
        return cls(kind, seat, ",".join(map(str, late)))

    @property
    def late_seats(self) -> list[int]:
        """Those that a takeover, a claim or a forfeit is about."""
        return [int(seat) for seat in self.text.split(",")]


def dealt(table: Table, seed: int) -> Table:
    return _in_state(
        replace(table, phase="running", seed=seed), table.game.start(len(table.seats), seed, table.options)
    )


def apply(table: Table, act: Act) -> Table:
    if act.kind == "hint":
        return replace(table, acts=table.acts + 1, excluded="helped")
    if act.kind == "undo":
        return _undone(table, act)
    if act.kind == "advance":
        assert act.seat is not None
        return replace(_ordered_ahead(table, act.seat, act.text), acts=table.acts + 1)
    table = replace(table, acts=table.acts + 1, by_computer=act.kind == "computer")
    if act.kind == "forfeit":
        return _forfeited(table, act.late_seats)
    if act.seat is None:
        return _ended(table, _CLOSINGS[act.kind])
    if act.kind in ("move", "computer"):
        return _moved(table, act, act.seat)
    if act.kind == "close" and table.seats[act.seat].resigned:
        return _ended(table, "closed")

    table = _with_seat(table, act.seat, acted=act.at, in_dm=act.in_dm, away=False)
    if act.kind in ("takeover", "claim"):
        table = _without(table, act.late_seats)
    if act.kind == "claim":
        return _ended(table, "claimed")
    if act.kind in ("resign", "close"):  # Closing one's own table would otherwise be a way out of a loss.
        table = _with_seat(table, act.seat, resigned_at=table.acts)
        if act.kind == "close" or len(table.seats) == 2 or not table.present:
            return _ended(table, "resigned")
    return table


def _ordered_ahead(table: Table, seat: int, order: str) -> Table:
    state, _ = table.game.play(table.state, seat, table.game.read(order))
    table = _with_seat(table, seat, advance_orders=table.seats[seat].advance_orders + 1)
    orders = (*table.orders_since_move, order) if table.before_move else ()
    return replace(table, state=state, orders_since_move=orders)


def _undone(table: Table, act: Act) -> Table:
    before = table.before_move
    assert before
    assert act.seat is not None
    if act.text == KEEP_ORDERS:
        for order in table.orders_since_move:
            with suppress(Refusal):  # It may not fit the earlier position.
                before = _ordered_ahead(before, act.seat, order)
    turn = table.waiting.turn + 1
    seats = zip(before.seats, table.seats, strict=True)
    return replace(
        before,
        seats=tuple(replace(old, results_seen=new.results_seen) for old, new in seats),
        acts=table.acts + 1,
        version=table.version,
        excluded="helped",
        waiting=replace(before.waiting, turn=turn),
        undone_turns=before.undone_turns + turn - before.waiting.turn,
    )


def _forfeited(table: Table, late: list[int]) -> Table:
    table = _without(table, late)
    return _ended(table, "claimed") if len(table.seats) == 2 or not table.present else table


def _without(table: Table, late: list[int]) -> Table:
    for seat in late:
        table = _with_seat(table, seat, away=True, overdue=True)
    return table


def _moved(table: Table, act: Act, index: int) -> Table:
    game, seat, scored = table.game, table.seats[index], len(table.scorings)
    state, events = game.play(table.state, index, game.read(act.text))
    stand_ins = table.stand_ins
    before_move = table if act.kind == "move" and table.allows_help else table.before_move
    if act.kind == "move":
        seat = replace(seat, acted=act.at, in_dm=act.in_dm, moves=seat.moves + 1, overdue=False)
        seat = replace(seat, events_seen=table.events, results_seen=scored)
        if index in stand_ins:
            stand_ins -= {index}
    elif seat.level is None:
        seat = replace(seat, computer_moves=seat.computer_moves + 1, overdue=False)
        stand_ins |= {index}
    scorings = tuple(Report(result, stand_ins) for result in game.results(state)[scored:])
    recent = table.recent + tuple(Report(event, stand_ins) for event in events)
    table = replace(
        table,
        seats=put(table.seats, index, seat),
        events=table.events + len(events),
        stand_ins=stand_ins,
        recent=() if scorings else recent[-RECENT:],
        scorings=table.scorings + scorings,
        before_move=None if scorings else before_move,  # A scored round has shown its secrets.
        orders_since_move=() if act.kind == "move" else table.orders_since_move,
    )
    return _in_state(table, state)


def _in_state(table: Table, state: Any) -> Table:
    status = table.game.status(state)
    if isinstance(status, Over):
        return _ended(replace(table, state=state), "played")
    return replace(table, state=state, waiting=replace(status, turn=status.turn + table.undone_turns))


def _with_seat(table: Table, index: int, **changes: Any) -> Table:
    return replace(table, seats=put(table.seats, index, replace(table.seats[index], **changes)))


def _ended(table: Table, ending: Ending) -> Table:
    return replace(table, phase="over", waiting=NOBODY, ending=ending, before_move=None)


# Who may do what now. These depend on the time, so they are asked once, before an act is logged.


def playing_seat(table: Table, user: int, *, may_be_away: bool = False) -> int:
    index = table.require_seat(user)
    seat = table.seats[index]
    if table.phase != "running":
        raise Refusal("not-started" if table.phase == "lobby" else "game-over")
    if seat.resigned:
        raise Refusal("you-resigned")
    if seat.away and not may_be_away:
        raise SeatIsAway
    return index


def check_turn(table: Table, turn: int) -> None:
    if turn != table.waiting.turn:
        raise StaleTurn


def remedies(table: Table, now: Moment) -> tuple[Kind, ...]:
    """What the others may do about whoever is late. In a cup the bot sees to that."""
    late = table.late(now)
    if not late or table.cup or len(late) == len(table.present):
        return ()
    return ("claim", "takeover") if len(table.seats) == 2 else ("takeover",)


def go_on_without(table: Table, user: int, kind: Kind, turn: int, now: Moment) -> Act:
    seat, late = playing_seat(table, user), table.late(now)
    check_turn(table, turn)
    if seat in late:
        raise Refusal("you-are-late")
    if kind not in remedies(table, now):
        raise Refusal("nobody-late")
    return Act.against_late(kind, seat, late)


def in_advance(table: Table, user: int, text: str) -> Act:
    seat = playing_seat(table, user)
    if not table.game.is_in_advance(table.game.read(text)):
        raise Refusal("no-such-move")
    if table.seats[seat].advance_orders >= MOST_ADVANCE_ORDERS:
        raise Refusal("advance-limit", limit=MOST_ADVANCE_ORDERS)
    return Act("advance", seat, text)


def helped_seat(table: Table, user: int) -> int:
    seat = playing_seat(table, user)
    if not table.allows_help:
        raise Refusal("no-help-daily" if table.daily else "no-help-people")
    return seat


def undo(table: Table, user: int, moves: int) -> Act:
    """`moves` is how many they had made when they saw the button, so that a double tap takes back one."""
    seat = helped_seat(table, user)
    if moves != table.seats[seat].moves:
        raise StaleTurn
    if not table.before_move:
        raise Refusal("nothing-to-undo")
    if table.acts >= MOST_HELPED_ACTS:
        raise Refusal("undo-limit")
    return Act("undo", seat, KEEP_ORDERS)


def come_back(table: Table, user: int) -> Act:
    seat = playing_seat(table, user, may_be_away=True)
    if not table.seats[seat].away:
        raise Refusal("not-away")
    if table.seats[seat].overdue:  # Or returning at once would buy a new clock, again and again.
        raise Refusal("overdue-first")
    return Act("return", seat)


def resign(table: Table, user: int) -> Act:
    return Act("resign", playing_seat(table, user, may_be_away=True))


def logged(table: Table, act: Act, now: Moment) -> Table:
    """The table after an act that is made now, with its clock."""
    if table.phase != "running":
        raise Refusal("game-over")
    after = replace(apply(table, act), version=table.version + 1)
    if act.kind == "advance":  # Others can see when a table was last active.
        return after
    after = replace(after, active=now)
    new_turn = after.waiting.turn != table.waiting.turn
    # Whoever returns gets a full turn, and may not at once replace people who were late in their absence.
    everyone_present_is_late = len(table.late(now)) == len(table.present) > 0
    fresh_clock = act.kind == "return" and (act.seat in after.waiting.seats or everyone_present_is_late)
    return replace(after, since=now) if new_turn or fresh_clock else after
