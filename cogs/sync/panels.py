"""Which panels a seat should have: one in its DM, and the one that its player last opened elsewhere."""

from cachetools import LRUCache
from msgspec.structs import replace

from cogs.core.reply import Reply
from cogs.core.scheduler import Scheduler
from cogs.core.screen import digest_of, lines
from cogs.screens.panel import Draft, Seen, panel
from cogs.screens.scene import Scene, Scenes
from cogs.sync.message_sync import MessageSync
from cogs.sync.tokens import PanelTokens
from cogs.sync.wanted import Content, Wanted, newest
from data.model.moment import NEVER
from data.model.slots import BOARD, OpenedPanel, Purpose, Shown, Slot
from data.model.table import Table
from data.store.people import People, Person
from data.tables import Tables
from rules.game import Refusal

REMEMBERED_SEATS = 5000


class Panels:
    def __init__(
        self,
        sync: MessageSync,
        scheduler: Scheduler,
        tokens: PanelTokens,
        tables: Tables,
        people: People,
        scenes: Scenes,
    ) -> None:
        self._sync, self._scheduler, self._tokens = sync, scheduler, tokens
        self._tables, self._people, self._scenes = tables, people, scenes
        # By table and user. It is not stored, so after a restart a turning point may be shown once more.
        self._seen = LRUCache[tuple[int, int], Seen](REMEMBERED_SEATS)
        # A draft outlasts the redrawing of its panel, as when someone else votes.
        self._drafts = LRUCache[tuple[int, int], Draft | None](REMEMBERED_SEATS)
        scheduler.add_job_for_each(
            lambda table: tokens.users_with_opened_panels(table.id), self.keep_opened_panel
        )
        scheduler.add_job_for_each(_seats_with_dm_panels, self.keep_dm_panel)

    def note_seen(self, table: Table, user: int, seen: Seen) -> None:
        earlier = self._seen.get((table.id, user), Seen())
        if (seen.turn or 0) >= (earlier.turn or 0):  # An older panel's button must not bring a result back.
            self._seen[table.id, user] = seen

    async def show(
        self, reply: Reply, table: Table, draft: Draft | None = None, refusal: Refusal | None = None
    ) -> None:
        """Answer with the player's panel, which then follows the game."""
        remarks = [f"⚠️ {reply.say(refusal.key, **refusal.details)}"] if refusal else []
        if await self._sync.should_tell_dms_closed(table, reply.user):
            remarks.append(reply.say("dms-closed"))
        self._drafts[table.id, reply.user] = draft
        shown_table, no_board = table, await self._has_no_board(table)

        async def compose() -> Content:
            nonlocal shown_table
            shown_table = await self._tables.get(table.id)
            # It is recorded without the remarks, which thus stay until the game moves on.
            screen, shown = self._content(shown_table, reply.person, no_board)
            return Content(replace(screen, body=lines(screen.body, *remarks)), shown)

        arrived = await self._sync.answer(reply, table, compose)
        # Jobs that ran while the answer was on its way did not know of this panel.
        latest = await self._tables.get(table.id)
        if not arrived or latest is not shown_table or no_board != await self._has_no_board(table):
            self._scheduler.run_jobs(latest)

    async def keep_opened_panel(self, user: int, table: Table) -> float:
        person, no_board = await self._people.get(user), await self._has_no_board(table)
        compose = newest(self._tables.get, table.id, lambda now: self._content(now, person, no_board))
        return await self._sync.keep_opened(table, user, compose)

    async def keep_dm_panel(self, index: int, table: Table, purpose: Purpose | None = None) -> float:
        """Without a token an edit costs a counted call, so it is made only when its owner needs it."""
        seat = table.seats[index]
        person = await self._people.get(seat.user)
        if not person.locale or (table.channel and not person.dms):
            return NEVER
        scene, no_board = self._scenes.private(table, person), await self._has_no_board(table)
        essentials, call = _essentials(scene, person), _call(scene, index)
        # Until they have moved somewhere else, they may well be looking at their DM.
        plays_elsewhere = seat.moves and not seat.in_dm
        elsewhere = self._tokens.get(table.id, OpenedPanel(seat.user)) if plays_elsewhere else None

        def may_lag(shown: Shown) -> bool:
            must_call_here = call and call != shown.call and elsewhere is None
            return bool(table.channel) and shown.essentials == essentials and not must_call_here

        compose = newest(self._tables.get, table.id, lambda now: self._content(now, person, no_board))
        wanted = Wanted(compose, purpose, urgent=index in table.awaited, may_lag=may_lag)
        wake = await self._sync.keep(table, Slot("panel", index), wanted)
        return min(wake, elsewhere.expires_at) if call and elsewhere else wake

    async def _has_no_board(self, table: Table) -> bool:
        board = await self._sync.status_of(table.id, BOARD)
        return table.is_open and board.fault == "refused" and not board.id

    def _content(self, table: Table, person: Person, no_board: bool) -> Content:
        scene, index = self._scenes.private(table, person), table.seat_of(person.user)
        seat = (table.id, person.user)
        screen = panel(scene, person, self._seen.get(seat, Seen()), self._drafts.get(seat))
        if no_board:
            advice = scene.say("board-refused", place=scene.channel_mention, game=scene.game.name)
            screen = replace(screen, body=lines(screen.body, advice))
        if person.words:
            screen = screen.in_words()
        if index is None or table.state is None:
            return Content.of(screen)
        return Content(screen, Shown(screen.digest, _essentials(scene, person), _call(scene, index)))


def _seats_with_dm_panels(table: Table) -> list[int]:
    """The panel of a table in a DM is kept by the board's job, since it must stay below the results."""
    if table.state is None or not table.channel:
        return []
    return [index for index, seat in enumerate(table.seats) if seat.user]


def _essentials(scene: Scene, person: Person) -> str:
    """A digest of what a DM panel must always show truly."""
    table, index = scene.table, scene.table.require_seat(person.user)
    seat = table.seats[index]
    secret = None if seat.resigned else scene.game.secret(table.view(index))
    progress = (table.phase, table.excluded, len(table.scorings), seat.gone)
    return digest_of(
        (secret, progress, person.language, bool(person.words), person.confirms_moves(table.pace))
    )


def _call(scene: Scene, index: int) -> str:
    """A digest of what a seat is called on to do now: to move, or to decide about someone who is late."""
    table, someone_is_late = scene.table, bool(scene.table.late(scene.now))
    called = index in table.awaited or (someone_is_late and table.seats[index].present)
    return digest_of((table.waiting.turn, someone_is_late)) if called else ""
