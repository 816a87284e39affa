"""Sitting down and getting up before the deal. A lobby that comes back as "running" is ready to be dealt."""

from msgspec.structs import replace

from data.table import Phase, Seat, Table
from rules.ai import Level
from rules.game import Refusal, put


def join(table: Table, newcomer: Seat) -> Table:
    """Take a free seat or a computer's, or accept an invitation."""
    if _began_with(table, newcomer.user):
        return table
    _check_open(table)
    seats, index = table.seats, table.seat_of(newcomer.user)
    if index is not None:
        if not seats[index].invited:
            return table
        table = replace(table, seats=put(seats, index, newcomer))
        return start_if(table, not any(seat.invited for seat in table.seats))
    if full(table):
        computers = [index for index, seat in enumerate(seats) if seat.level]
        if not computers:
            raise Refusal("not-invited" if any(seat.invited for seat in seats) else "table-full")
        seats = seats[: computers[-1]] + seats[computers[-1] + 1 :]
    return _seated(table, (*seats, newcomer))


def leave(table: Table, user: int) -> Table:
    """Get up, or decline an invitation."""
    _check_open(table)
    declined = table.seats[table.seat_for(user)].invited
    seats = tuple(seat for seat in table.seats if seat.user != user)
    if not any(seat.user and not seat.invited for seat in seats):
        return broken_up(table, "cancelled")
    if declined and len(seats) == 1:
        return broken_up(table, "declined")
    return replace(table, seats=seats)


def add_computer(table: Table, user: int, level: Level, computers: int) -> Table:
    """`computers` is how many the player saw, so that a double tap adds one."""
    check_seated(table, user)
    if computers != count_computers(table):
        return table
    if full(table):
        raise Refusal("table-full")
    return _seated(table, (*table.seats, Seat(level=level)))


def start(table: Table, user: int) -> Table:
    if _began_with(table, user):
        return table
    check_seated(table, user)
    table = start_if(replace(table, seats=tuple(seat for seat in table.seats if not seat.invited)), True)
    if table.phase == "lobby":
        raise Refusal("too-few", count=table.game.players[0])
    return table


def cancel(table: Table, user: int) -> Table:
    check_seated(table, user)
    if user != next(seat.user for seat in table.seats if seat.user and not seat.invited):
        raise Refusal("not-host")
    return broken_up(table, "cancelled")


def broken_up(table: Table, why: Phase) -> Table:
    _check_open(table)
    return replace(table, phase=why, seats=())


def start_if(table: Table, ready: bool) -> Table:
    return replace(table, phase="running") if ready and len(table.seats) in table.game.players else table


def full(table: Table) -> bool:
    return len(table.seats) >= table.game.players[-1]


def count_computers(table: Table) -> int:
    return sum(seat.level is not None for seat in table.seats)


def check_seated(table: Table, user: int) -> None:
    _check_open(table)
    seat = table.seat_of(user)
    if seat is None or table.seats[seat].invited:
        raise Refusal("join-first")


def _seated(table: Table, seats: tuple[Seat, ...]) -> Table:
    """A game for a fixed number starts as soon as it has them."""
    fixed = len(table.game.players) == 1
    return start_if(replace(table, seats=seats), fixed and not any(seat.invited for seat in seats))


def _began_with(table: Table, user: int) -> bool:
    """Their tap came second, and they have what they asked for."""
    return table.phase == "running" and table.seat_of(user) is not None


def _check_open(table: Table) -> None:
    if table.phase != "lobby":
        raise Refusal("already-started" if table.phase == "running" else "table-closed")
