"""What a table's log holds, and how each act changes the table. Play and replay both come through here."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from data.clock import Moment
from data.table import Ending, How, Table
from rules.game import Over, Refusal, places, put

RECENT = 8

# Stored: never rename one.
Kind = Literal["move", "computer", "resign", "takeover", "return", "claim", "close", "idle", "unreachable"]


class Act(Struct, frozen=True, gc=False):
    kind: Kind
    seat: int | None = None
    text: str = ""  # a move's notation, or the seats taken over
    at: float = 0
    in_dm: bool = False
    interaction: int | None = None


def dealt(table: Table, seed: int) -> Table:
    return replace(table, phase="running", state=table.game.start(len(table.seats), seed, table.options))


def apply(table: Table, act: Act) -> Table:
    table = replace(table, acts=table.acts + 1)
    if act.seat is None:
        return _ended(
            table, "closed" if act.kind == "close" else "idle" if act.kind == "idle" else "unreachable"
        )
    if act.kind in ("move", "computer"):
        return _moved(table, act, act.seat)
    seat = replace(table.seats[act.seat], acted=act.at, in_dm=act.in_dm, away=False)
    if act.kind in ("resign", "close"):
        seat = replace(seat, resigned=True)
    seats = put(table.seats, act.seat, seat)
    if act.kind in ("takeover", "claim"):
        for late in map(int, act.text.split(",")):
            seats = put(seats, late, replace(seats[late], away=True))
    table = replace(table, seats=seats)

    nobody_to_play = len(seats) == 2 or not table.present
    if act.kind in ("claim", "close") or (act.kind == "resign" and nobody_to_play):
        ranks = places([not seat.gone for seat in seats])
        everyone_gone = all(seat.gone for seat in seats)
        return _ended(table, "claimed" if act.kind == "claim" else "resigned", () if everyone_gone else ranks)
    return table


def _moved(table: Table, act: Act, index: int) -> Table:
    game, seat, scored = table.game, table.seats[index], len(table.results)
    state, events = game.play(table.state, index, game.read(act.text))
    if act.kind == "move":
        seat = replace(
            seat, acted=act.at, in_dm=act.in_dm, moved=True, events_seen=table.events, results_seen=scored
        )
    elif seat.level is None:
        seat = replace(seat, stand_ins=seat.stand_ins + 1)
    table = replace(
        table,
        state=state,
        seats=put(table.seats, index, seat),
        events=table.events + len(events),
        recent=(table.recent + events)[-RECENT:] if len(game.results(state)) == scored else (),
    )
    status = game.status(state)
    if not isinstance(status, Over):
        return table
    merits = [
        (0, 0) if one.gone else (1, -place) for one, place in zip(table.seats, status.places, strict=True)
    ]
    return _ended(table, "played", places(merits))


def _ended(table: Table, how: How, ranks: tuple[int, ...] = ()) -> Table:
    return replace(table, phase="over", ending=Ending(how, ranks))


# Who may do what now. These depend on the time, so they are asked once, before an act is logged.


def playing_seat(table: Table, user: int, *, may_be_away: bool = False) -> int:
    index = table.seat_for(user)
    seat = table.seats[index]
    if table.phase != "running":
        raise Refusal("not-started" if table.phase == "lobby" else "game-over")
    if seat.resigned:
        raise Refusal("you-resigned")
    if seat.away and not may_be_away:
        raise Refusal("you-are-away")
    return index


def check_turn(table: Table, turn: int) -> None:
    if turn != table.waiting.turn:
        raise Refusal("stale")


def choices(table: Table, now: Moment) -> tuple[Kind, ...]:
    """What the others may do about whoever is late."""
    late = table.late(now)
    if not late or len(late) == len(table.present):
        return ()
    return ("claim", "takeover") if len(table.seats) == 2 else ("takeover",)


def go_on_without(table: Table, user: int, kind: Kind, turn: int, now: Moment) -> Act:
    seat, late = playing_seat(table, user), table.late(now)
    check_turn(table, turn)
    if seat in late:
        raise Refusal("you-are-late")
    if kind not in choices(table, now):
        raise Refusal("nobody-late")
    return Act(kind, seat, ",".join(map(str, late)))


def come_back(table: Table, user: int) -> Act:
    seat = playing_seat(table, user, may_be_away=True)
    if not table.seats[seat].away:
        raise Refusal("not-away")
    return Act("return", seat)


def resign(table: Table, user: int) -> Act:
    return Act("resign", playing_seat(table, user, may_be_away=True))
