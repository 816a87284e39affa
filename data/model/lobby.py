"""Sitting down and getting up before the deal. A lobby that comes back as "running" is ready to be dealt."""

from collections.abc import Sequence

from msgspec.structs import replace

from data.model.moment import MINUTE, Moment
from data.model.table import TURN_SECONDS, Phase, Seat, Table, fingerprint
from rules.ai import Level
from rules.game import Refusal, put

MOST_INVITATIONS = 5  # uses of Invite in one lobby, since each pings all who have yet to answer
QUIET_SECONDS = 2 * MINUTE  # Whoever has waited this long for the host may decide instead.


class LobbyChanged(Refusal):
    """The choice was made from an outdated list."""

    def __init__(self) -> None:
        super().__init__("lobby-changed")


def join(table: Table, newcomer: Seat) -> Table:
    """Take a free seat or a computer's, or accept an invitation."""
    if _began_with(table, newcomer.user):
        return table
    _check_open(table)
    if was_removed(table, newcomer.user):
        raise Refusal("you-were-removed")
    seats, index = table.seats, table.seat_of(newcomer.user)
    if index is not None:
        if not seats[index].invited:
            return table
        by_invitation = is_by_invitation(table)
        table = replace(table, seats=put(seats, index, newcomer))
        return start_if_agreed(table) if by_invitation else _seated(table, table.seats)
    if full(table):
        computers = [index for index, seat in enumerate(seats) if seat.level]
        if not computers:
            raise Refusal("not-invited" if invited(table) else "table-full")
        seats = _without(seats, computers[-1])
    return _seated(table, (*seats, newcomer))


def leave(table: Table, user: int) -> Table:
    """Get up, or decline an invitation. If it is the host, the next person becomes the host."""
    _check_open(table)
    index = table.require_seat(user)
    rest = replace(table, seats=_without(table.seats, index))
    if not seated(rest):
        return called_off(table)
    if table.seats[index].invited and len(rest.seats) == 1 and is_by_invitation(table):
        return broken_up(table, "declined")
    return rest


def invite(table: Table, user: int, guests: Sequence[Seat], now: Moment) -> Table:
    """Each guest holds a seat until they answer."""
    check_host(table, user)
    guests = [replace(one, invited=True) for one in guests if table.seat_of(one.user) is None]
    if table.invitations >= MOST_INVITATIONS:
        raise Refusal("invite-limit", limit=MOST_INVITATIONS)
    if not guests:
        raise Refusal("invite-nobody-new")
    if len(guests) > free_seats(table):
        raise Refusal("invite-too-many", count=free_seats(table))
    pardoned = {fingerprint(table.id, guest.user) for guest in guests}
    table = _host_seen(table, user, now)
    return replace(
        table,
        seats=(*table.seats, *guests),
        invitations=table.invitations + 1,
        removed=tuple(one for one in table.removed if one not in pardoned),
    )


def add_computer(table: Table, user: int, level: Level, computers: int, now: Moment) -> Table:
    """`computers` is how many the player saw, so that a double tap adds one."""
    check_may_decide(table, user, now)
    if computers != count_computers(table):
        raise LobbyChanged
    if full(table):
        raise Refusal("table-full")
    table = _host_seen(table, user, now)
    return _seated(table, (*table.seats, Seat(level=level)))


def start(table: Table, user: int, now: Moment) -> Table:
    if _began_with(table, user):
        return table
    check_may_decide(table, user, now)
    table = start_if_agreed(replace(table, seats=tuple(seat for seat in table.seats if not seat.invited)))
    if table.phase == "lobby":
        raise Refusal("too-few", count=table.game.players[0])
    return table


def remove(table: Table, user: int, index: int, version: int, now: Moment) -> Table:
    """`version` is the lobby that the host saw, since seats move up when one is emptied."""
    check_host(table, user)
    if version != table.version or index >= len(table.seats) or table.seats[index].user == user:
        raise LobbyChanged
    if person := table.seats[index].user:
        table = replace(table, removed=(*table.removed, fingerprint(table.id, person)))
    return _host_seen(replace(table, seats=_without(table.seats, index)), user, now)


def terms(table: Table) -> dict[str, tuple[str, tuple[str, ...]]]:
    """What the host may change, by name: its value now, and all of its values."""
    found = {"pace": (table.pace, tuple(TURN_SECONDS))}
    for name, values in table.game.options.items():
        found[name] = table.options.get(name, values[0]), values
    return found


def set_term(table: Table, user: int, name: str, value: str, now: Moment) -> Table:
    check_host(table, user)
    _, values = terms(table).get(name, ("", ()))
    if value not in values:
        raise Refusal("no-such-button")
    table = _host_seen(table, user, now)
    if name == "pace":
        # A lobby's life is counted anew, or a slow one would lapse as soon as it was made live.
        return table if value == table.pace else replace(table, pace=value, since=now)
    return replace(table, options={**table.options, name: value})


def cancel(table: Table, user: int) -> Table:
    check_host(table, user)
    return called_off(table)


def called_off(table: Table) -> Table:
    return broken_up(table, "withdrawn" if is_by_invitation(table) else "cancelled")


def lapsed(table: Table) -> Table:
    """The host of a slow lobby is not watching it, so their seat is kept until they have been told."""
    host = table.seats[table.require_seat(seated(table)[0])] if table.phase == "lobby" else None
    return replace(broken_up(table, "lapsed"), seats=(host,) if host and table.pace == "slow" else ())


def broken_up(table: Table, why: Phase) -> Table:
    _check_open(table)
    return replace(table, phase=why, seats=())


def start_if_agreed(table: Table) -> Table:
    """Start if the number of players suits the game, and no invitation is unanswered."""
    ready = len(table.seats) in table.game.players and not invited(table)
    return replace(table, phase="running") if ready else table


def free_seats(table: Table) -> int:
    return table.game.players[-1] - len(table.seats)


def full(table: Table) -> bool:
    return free_seats(table) <= 0


def is_by_invitation(table: Table) -> bool:
    """It was opened as a challenge or a rematch, and not for anyone."""
    return bool(table.rematch_of or (invited(table) and not table.invitations))


def wants_people(table: Table) -> bool:
    return table.phase == "lobby" and not (full(table) or is_by_invitation(table) or table.has_computers)


def count_computers(table: Table) -> int:
    return sum(seat.level is not None for seat in table.seats)


def seated(table: Table) -> list[int]:
    """The users who have sat down, the host first."""
    return [seat.user for seat in table.seats if seat.user and not seat.invited]


def invited(table: Table) -> list[int]:
    return [seat.user for seat in table.seats if seat.invited]


def was_removed(table: Table, user: int) -> bool:
    return fingerprint(table.id, user) in table.removed


def check_host(table: Table, user: int) -> None:
    _check_seated(table, user)
    if user != seated(table)[0]:
        raise Refusal("not-host")


def check_may_decide(table: Table, user: int, now: Moment) -> None:
    """The host may, and so may anyone who has sat for a while without a sign of the host."""
    _check_seated(table, user)
    host = seated(table)[0]
    waited = now.play_time - max(table.seats[table.require_seat(one)].seen for one in (user, host))
    if user != host and waited < QUIET_SECONDS:
        raise Refusal("host-decides", when=str(int(now.time + QUIET_SECONDS - waited) + 1))


def _check_seated(table: Table, user: int) -> None:
    _check_open(table)
    if user not in seated(table):
        raise Refusal("join-first")


def _host_seen(table: Table, user: int, now: Moment) -> Table:
    if user != seated(table)[0]:
        return table
    index = table.require_seat(user)
    return replace(table, seats=put(table.seats, index, replace(table.seats[index], seen=now.play_time)))


def _seated(table: Table, seats: tuple[Seat, ...]) -> Table:
    """A game for a fixed number starts as soon as it has them."""
    table = replace(table, seats=seats)
    return start_if_agreed(table) if len(table.game.players) == 1 else table


def _without(seats: tuple[Seat, ...], index: int) -> tuple[Seat, ...]:
    return seats[:index] + seats[index + 1 :]


def _began_with(table: Table, user: int) -> bool:
    """Their tap came second, and they have what they asked for."""
    return table.phase == "running" and table.seat_of(user) is not None


def _check_open(table: Table) -> None:
    if table.phase != "lobby":
        raise Refusal("already-started" if table.phase == "running" else "table-closed")
