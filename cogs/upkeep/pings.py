"""Pings: new plain messages, since edits notify nobody. Each is deleted once it is spent."""

from collections.abc import Iterator

from msgspec import Struct

from cogs.house import House
from cogs.screens.board import invitation_buttons
from cogs.screens.scene import Scene, timestamp
from cogs.upkeep.panels import Panels
from cogs.upkeep.postman import Address, Postman
from cogs.upkeep.steward import Chores
from cogs.wire.screen import Screen, Style, note
from data import acts
from data.clock import Moment
from data.people import Person
from data.posts import NEVER, Ledger
from data.table import DAY, HOUR, MINUTE, Table
from render.catalogue import voice

IDLE_SECONDS, PATIENCE = 2 * MINUTE, 30
REMINDER_SECONDS = 4 * HOUR  # before a slow deadline
WARNING_SECONDS = DAY  # before an idle table closes


class Ping(Struct, frozen=True):
    slot: str
    kind: str  # invite, turn, reminder, late or idle
    cue: str  # a slot is posted once for each
    due: float
    seats: list[int]


class Pings:
    def __init__(self, house: House, postman: Postman, panels: Panels) -> None:
        self._house, self._postman, self._panels = house, postman, panels

    def chores(self, table: Table) -> Chores:
        return {"pings": self._ping}

    async def _ping(self, table: Table) -> float:
        house = self._house
        ledger, now = await house.ledgers.get(table.id), house.clock.now()
        posted = {post.cue for post in ledger.posts.values()}
        wake, wanted = NEVER, dict[str, Ping]()
        for ping in self._pings(table, now):  # a later one replaces an earlier one in its slot
            if ping.due <= now.time or ping.cue in posted:
                wanted[ping.slot] = ping
            else:
                wake = min(wake, ping.due)
        routed = {
            slot: ping for one in wanted.values() for slot, ping in await self._routes(table, ledger, one)
        }
        for slot in sorted({*routed, *(slot for slot in ledger.posts if slot.startswith("ping"))}):
            wake = min(wake, await self._keep(table, ledger, slot, routed.get(slot)))
        return wake

    def _pings(self, table: Table, now: Moment) -> Iterator[Ping]:
        if invited := [index for index, seat in enumerate(table.seats) if seat.invited]:
            yield Ping("ping-notice", "invite", "invite", 0, invited)
        if table.phase != "running":
            return
        waiting, deadline = table.waiting, table.deadline(now)
        # A ballot has one ping for all, whoever has voted: anything else would give names away.
        if called := table.present if waiting.secret else table.awaited:
            since = min(table.since.time, table.since.after(0, now))  # The clock may have been set back.
            seats = [table.seats[index] for index in called]
            quiet = since - min(max(seat.acted, self._panels.last_tap(table, seat.user)) for seat in seats)
            yield Ping(
                "ping", "turn", f"turn {waiting.turn}", since + PATIENCE * (quiet < IDLE_SECONDS), called
            )
            if deadline and table.pace == "slow":
                yield Ping(
                    "ping", "reminder", f"reminder {waiting.turn}", deadline - REMINDER_SECONDS, called
                )
        if acts.choices(table, now):
            others = [index for index in table.present if index not in table.awaited]
            yield Ping("ping-notice", "late", f"late {waiting.turn}", 0, others)
        warning = (table.expiry(now) or NEVER) - WARNING_SECONDS
        yield Ping("ping-notice", "idle", f"idle {table.acts}", warning, table.present)

    async def _routes(self, table: Table, ledger: Ledger, ping: Ping) -> list[tuple[str, Ping]]:
        """One message in the channel, or one in each DM."""
        people = {index: await self._house.people.get(table.seats[index].user) for index in ping.seats}
        seats = [index for index, person in people.items() if person.pings or ping.kind == "idle"]
        reachable = [
            index
            for index in seats
            if (people[index].dms or not table.channel)
            and not (ledger.posts[f"dm:{index}"].barred or ledger.posts[f"{ping.slot}-dm:{index}"].barred)
        ]
        board = ledger.posts["board"]
        channel_open = table.channel and not (board.barred or ledger.posts[ping.slot].barred)
        for_one = len(ping.seats) == 1 and not table.waiting.secret
        prefers_dm = for_one and reachable and table.seats[reachable[0]].in_dm
        if ping.kind != "invite" and reachable and (prefers_dm or not channel_open):
            return [
                (f"{ping.slot}-dm:{index}", Ping(ping.slot, ping.kind, ping.cue, ping.due, [index]))
                for index in reachable
                if ledger.posts[f"dm:{index}"].message
            ]
        if seats and table.channel and board.message and board.fault != "gone":
            return [(ping.slot, Ping(ping.slot, ping.kind, ping.cue, ping.due, seats))]
        return []

    async def _keep(self, table: Table, ledger: Ledger, slot: str, ping: Ping | None) -> float:
        house, postman, post = self._house, self._postman, ledger.posts[slot]
        if not (ping or post.cue or post.retired):
            return NEVER
        to: Address = table
        language = table.language
        if ":" in slot:
            to = await house.people.get(table.seats[int(slot.partition(":")[2])].user)
            language = to.language or to.locale
            if not to.locale:  # forgotten
                del ledger.posts[slot]
                return NEVER
        if post.cue != (cue := ping.cue if ping else ""):
            if post.sending:
                # It may have arrived. Its nonce finds it if so, and nobody is notified if not.
                wake = await postman.deliver(ledger, slot, to, note("…"))
                if not post.message and not post.barred:
                    return wake
            post.retire()
            post.cue, post.sending = cue, False
        wake, before = NEVER, post.barred
        if ping and not post.message:
            screen = _screen(house.scene(table, voice(language)), ping, to)
            wake = await postman.deliver(ledger, slot, to, screen, urgent=True)
            if post.barred and not before:
                wake = 0  # at once, by another route
        return min(wake, await postman.sweep(post, to))


def _screen(scene: Scene, ping: Ping, to: Address) -> Screen:
    table, say = scene.table, scene.say
    users = () if isinstance(to, Person) else tuple(table.seats[index].user for index in ping.seats)
    lead = " ".join(f"<@{user}>" for user in users) or scene.place
    if ping.kind == "invite":
        host = next(index for index in table.present if not table.seats[index].invited)
        key = "ping-rematch" if table.rematch_of else "ping-invite"
        text = say(key, name=scene.bold([host]), game=scene.title)
        return note(f"{lead} {text}", *invitation_buttons(scene), mentions=users)
    kind = "vote" if ping.kind == "turn" and table.waiting.secret else ping.kind
    when = table.expiry(scene.now) if kind == "idle" else table.deadline(scene.now)
    movers = scene.movers(table.recent[-1]) if table.recent else scene.written
    news = scene.game.telling.news(table.view(None), movers, say)
    text = say(f"ping-{kind}", game=scene.title, news=news, when=timestamp(when or 0))
    return note(
        f"{lead} {text}".strip(), scene.button("play", Style.PRIMARY, scene.game.emoji), mentions=users
    )
