"""Which pings a table should have. Edits notify nobody, so each is a new message, deleted when spent."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from cogs.core.scheduler import Scheduler
from cogs.screens.ping import ping as ping_screen
from cogs.screens.scene import Scene, Scenes
from cogs.sync.message_sync import MessageSync
from cogs.sync.talk import Talk
from cogs.sync.tokens import PanelTokens
from cogs.sync.wanted import Status, Wanted, while_seated
from data.clock import Clock
from data.model import acts
from data.model.moment import DAY, HOUR, MINUTE, NEVER, Moment
from data.model.slots import BOARD, PING, OpenedPanel, PingKind, Purpose, Slot
from data.model.table import Table
from data.store.people import People, Person
from data.tables import Tables

IDLE_SECONDS = 2 * MINUTE  # Whoever has not tapped for this long is pinged at once.
PATIENCE_SECONDS = 30  # for everyone else
REMINDER_SECONDS = {"live": MINUTE, "slow": 4 * HOUR}  # before a deadline
WARNING_SECONDS = DAY  # before an idle table closes


class Ping(NamedTuple):
    kind: PingKind
    number: int  # with the kind, it tells this ping from the last
    due: float
    seats: list[int]
    is_private: bool = False  # In the channel it would tell who has voted.

    @property
    def purpose(self) -> Purpose:
        return Purpose(self.kind, self.number)

    @property
    def slot_kind(self) -> Literal["ping", "notice"]:
        return "ping" if self.kind in ("turn", "reminder") else "notice"


class Pings:
    def __init__(
        self,
        sync: MessageSync,
        scheduler: Scheduler,
        tokens: PanelTokens,
        tables: Tables,
        people: People,
        scenes: Scenes,
        clock: Clock,
        talk: Talk,
    ) -> None:
        self._sync, self._tokens, self._tables, self._people = sync, tokens, tables, people
        self._scenes, self._clock, self._talk = scenes, clock, talk
        scheduler.add_job(self.keep_pings)

    async def keep_pings(self, table: Table) -> float:
        status, now = await self._sync.status(table.id), self._clock.now()
        used = [slot for slot in status if slot.kind in ("ping", "notice")]
        posted = {status[slot].purpose for slot in used}
        wakes, current = [NEVER], dict[tuple[str, bool], Ping]()
        for ping in self._pings(table, now):
            if ping.due <= now.time or ping.purpose in posted:
                current[ping.slot_kind, ping.is_private] = ping  # A later one replaces an earlier one.
            else:
                wakes.append(ping.due)
        wanted: dict[Slot, Wanted] = {}
        for ping in current.values():
            wanted |= await self._address(table, ping, status)
        if PING in wanted and wanted[PING].purpose not in posted:
            await self._talk.before_ping(table)
        for slot in dict.fromkeys([*used, *wanted]):
            keeping = (
                self._sync.keep(table, slot, wanted[slot])
                if slot in wanted
                else self._sync.clear(table, slot)
            )
            wakes.append(await keeping)
        return min(wakes)

    def _pings(self, table: Table, now: Moment) -> Iterator[Ping]:
        """All that the table has in store, in the order in which they fall due."""
        if invited := [index for index, seat in enumerate(table.seats) if seat.invited]:
            yield Ping("invite", table.invitations, 0, invited)
        if table.phase != "running":
            return
        turn, deadline = table.waiting.turn, table.deadline(now)
        # A ballot has one ping for all, whoever has voted. Anything else would give the names away.
        if called := table.present if table.waiting.secret else table.awaited:
            began = min(table.since.time, table.since.after(0, now))  # The clock may have been set back.
            someone_is_idle = any(
                began - self._last_sign_of(table, index) >= IDLE_SECONDS for index in called
            )
            yield Ping("turn", turn, began if someone_is_idle else began + PATIENCE_SECONDS, called)
            if deadline:
                due = deadline - REMINDER_SECONDS[table.pace]
                yield Ping("reminder", turn, due, table.awaited, is_private=table.waiting.secret)
        if table.cup and table.late(now):  # By now the board names them, also in a ballot.
            yield Ping("late", turn, 0, table.late(now))
        elif acts.remedies(table, now):
            yield Ping("late", turn, 0, [index for index in table.present if index not in table.awaited])
        public_acts = table.acts - sum(seat.advance_orders for seat in table.seats)
        yield Ping("idle", public_acts, (table.expiry(now) or NEVER) - WARNING_SECONDS, table.present)

    def _last_sign_of(self, table: Table, index: int) -> float:
        seat = table.seats[index]
        tokens = (self._tokens.get(table.id, slot) for slot in (Slot("panel", index), OpenedPanel(seat.user)))
        return max([seat.acted, *(token.tapped_at for token in tokens if token)])

    async def _address(self, table: Table, ping: Ping, status: Mapping[Slot, Status]) -> dict[Slot, Wanted]:
        """One message in the channel, or one in each DM. It waits for the board or panel that it leads to."""
        people = {index: await self._people.get(table.seats[index].user) for index in ping.seats}
        is_last_call = ping.kind == "idle" or (ping.kind == "late" and table.cup)
        seats = [index for index, person in people.items() if person.pings or is_last_call]
        by_dm = [index for index in seats if _takes_dms(table, ping, index, people[index], status)]
        in_channel = Slot(ping.slot_kind)
        channel_works = table.channel and not (status[BOARD].blocked or status[in_channel].blocked)
        for_one_person = len(ping.seats) == 1 and not table.waiting.secret
        if by_dm and (
            ping.is_private or not channel_works or (for_one_person and table.seats[by_dm[0]].in_dm)
        ):
            return {
                Slot(ping.slot_kind, index): self._wanted(
                    self._scenes.private(table, people[index]), ping, []
                )
                for index in by_dm
                if status[Slot("panel", index)].id
            }
        if seats and not ping.is_private and status[BOARD].id and status[BOARD].fault != "gone":
            return {in_channel: self._wanted(self._scenes.public(table), ping, seats)}
        return {}

    def _wanted(self, scene: Scene, ping: Ping, mentioned: list[int]) -> Wanted:
        compose = while_seated(self._tables.get, scene.table, ping_screen(scene, ping.kind, mentioned))
        return Wanted(compose, ping.purpose, urgent=True, editable=False)


def _takes_dms(table: Table, ping: Ping, index: int, person: Person, status: Mapping[Slot, Status]) -> bool:
    if ping.kind == "invite":  # Discord's terms forbid writing to someone who has not sat down.
        return False
    blocked = status[Slot("panel", index)].blocked or status[Slot(ping.slot_kind, index)].blocked
    return (person.dms or not table.channel) and not blocked
