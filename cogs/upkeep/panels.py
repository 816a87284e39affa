"""Keeping each seat's panels true: the one in their DM, and the one that they opened last elsewhere."""

from collections import OrderedDict
from contextlib import suppress
from functools import partial
from hashlib import blake2b

from msgspec import Struct, msgpack
from msgspec.structs import replace

from cogs.house import Compose, House
from cogs.reply import Reply
from cogs.screens.panel import panel
from cogs.upkeep.postman import Postman
from cogs.upkeep.steward import Chores, Steward
from cogs.wire.calls import Failed
from cogs.wire.screen import Screen, lines
from data.people import Person
from data.posts import NEVER, Ledger, Post
from data.table import Table
from render.catalogue import voice

TOKEN_SECONDS = 14.5 * 60


class Live(Struct, gc=False):
    """A panel that can be edited for free, through the token of its last tap. Never stored."""

    token: str
    tapped: float
    message: int
    post: Post | None  # a DM panel's is in the ledger


class Panels:
    def __init__(self, house: House, postman: Postman, steward: Steward) -> None:
        self._house, self._postman, self._steward = house, postman, steward
        self._time = house.clock.time
        # By table, the one tapped longest ago first; then by user, and whether it is their DM panel.
        self._live = OrderedDict[int, dict[tuple[int, bool], Live]]()

    def chores(self, table: Table) -> Chores:
        opened = [user for user, in_dm in self._live.get(table.id, ()) if not in_dm]
        chores: Chores = {f"panel:{user}": partial(self._keep_opened, user) for user in opened}
        if table.state is not None and table.channel:
            seated = [index for index, seat in enumerate(table.seats) if seat.user]
            chores |= {f"dm:{index}": partial(self.keep_dm, index) for index in seated}
        return chores

    def last_tap(self, table: Table, user: int) -> float:
        lives = (self._fresh(table, user, in_dm) for in_dm in (True, False))
        return max(live.tapped if live else 0 for live in lives)

    async def show(self, reply: Reply, table: Table, draft: str = "", remark: str = "") -> None:
        """Answer with the player's panel, which then follows the game."""
        house, user, turn = self._house, reply.user, table.waiting.turn
        ledger = await house.ledgers.get(table.id)
        slot = f"dm:{table.seat_of(user)}"
        dm = ledger.posts.get(slot) or Post()
        in_dm = reply.on_dm_panel and reply.message == dm.message
        async with ledger.locks[slot if in_dm else f"panel:{user}"]:
            table = await house.tables.get(table.id)
            screen = plain = self._screen(reply.person, table)
            if draft and table.waiting.turn == turn:
                screen = self._screen(reply.person, table, draft)
            if hint := dm.fault == "gone" and not dm.hinted:
                dm.hinted, remark = True, lines(remark, reply.say("dms-closed"))
            old = self._fresh(table, user, False)
            same = old and reply.in_place and old.message in (reply.message, 0)  # 0: its id never came
            post = dm if in_dm else old.post if old and old.post and same else Post()
            post.shown = ""
            try:
                await reply.update(replace(screen, body=lines(screen.body, remark)))
                # Recorded without its draft or remark, which thus stay until the game moves on.
                post.succeeded(plain.digest)
            except Failed as failure:
                if failure.passing:
                    self._postman.failed(post, failure)
            if reply.acknowledged:
                live = Live(reply.interaction.token, self._time(), reply.message, None if in_dm else post)
                self._follow(table, (user, in_dm), live)
        newest = await house.tables.get(table.id)
        if hint or not post.shown or newest.version != table.version:
            self._steward.attend(newest)
        if old and old.post is not post and reply.acknowledged:
            old.tapped = 0
            with suppress(Failed):  # they have left that panel, and it would only go stale
                await house.calls.delete_answer(old.token)

    async def keep_dm(self, index: int, table: Table) -> float:
        house, user, slot = self._house, table.seats[index].user, f"dm:{index}"
        person, ledger = await house.people.get(user), await house.ledgers.get(table.id)
        if not person.locale or (table.channel and not person.dms):
            return NEVER
        post, compose = ledger.posts[slot], house.composer(table.id, partial(self._screen, person))
        self._postman.settle_doubt(post)
        async with ledger.locks[slot]:  # an answer on its way may bring a token, and the newest screen
            live = self._fresh(table, user, True)
        if live and live.message == post.message:
            wake = await self._edit_live(ledger, slot, (user, True), post, compose)
            if self._fresh(table, user, True):
                return min(wake, await self._postman.sweep(post, person))

        # Through its channel, an edit costs a counted call.
        secret, cue = self._marks(table, person)
        shown_secret, shown_cue, _ = (post.shown or "//").split("/")
        seat = table.seats[index]  # until they move elsewhere, they may well be looking at their DM
        opened = self._fresh(table, user, False) if seat.moves and not seat.in_dm else None
        uncued = cue not in ("", shown_cue)
        if table.channel and secret == shown_secret and (opened or not uncued):
            expires = opened.tapped + TOKEN_SECONDS if opened and uncued else NEVER
            return min(expires, post.doubt or NEVER, await self._postman.sweep(post, person))
        before = (bool(post.message), post.barred)
        wake = await self._postman.keep(ledger, slot, person, compose, urgent=index in table.awaited)
        if before != (bool(post.message), post.barred):
            self._steward.attend(table)  # pings wait for the panel, and go elsewhere without one
        return wake

    async def _keep_opened(self, user: int, table: Table) -> float:
        house, slot = self._house, f"panel:{user}"
        person, ledger = await house.people.get(user), await house.ledgers.get(table.id)
        compose = house.composer(table.id, partial(self._screen, person))
        return await self._edit_live(ledger, slot, (user, False), None, compose)

    async def _edit_live(
        self, ledger: Ledger, slot: str, key: tuple[int, bool], post: Post | None, compose: Compose
    ) -> float:
        async with ledger.locks[slot]:
            live = self._fresh(await self._house.tables.get(ledger.id), *key)
            if not live or not (post := post or live.post):
                return NEVER
            self._postman.settle_doubt(post)
            screen = await compose()
            if (digest := screen.digest) != post.shown:
                post.shown = ""
                try:
                    await self._house.calls.edit_answer(live.token, screen)
                    post.succeeded(digest)
                except Failed as failure:
                    if failure.passing:
                        return self._postman.failed(post, failure)
                    live.tapped = 0  # expired, or dismissed
            return post.doubt or NEVER

    def _screen(self, person: Person, table: Table, draft: str = "") -> Screen:
        say = voice(person.language or person.locale or table.language)
        screen = panel(self._house.scene(table, say), person.user, draft)
        secret, cue = self._marks(table, person)
        return replace(screen.in_words() if person.words else screen, tag=f"{secret}/{cue}/")

    def _marks(self, table: Table, person: Person) -> tuple[str, str]:
        """What a DM must always show truly, and the call to act that it must show if nothing else does."""
        index = table.seat_of(person.user)
        if index is None or table.state is None:
            return "-", ""
        seat, late = table.seats[index], table.late(self._house.clock.now())
        secret = None if seat.resigned else self._house.games[table.game.name].secret(table.view(index))
        lasting = (
            secret,
            table.phase,
            table.excluded,
            len(table.results),
            seat.gone,
            person.language,
            bool(person.words),
        )
        called = index in table.awaited or (late and seat.present)
        cue = f"{table.waiting.turn}{'!' * bool(late)}" if called else ""
        return blake2b(msgpack.encode(lasting), digest_size=6).hexdigest(), cue

    def _fresh(self, table: Table, user: int, in_dm: bool) -> Live | None:
        live = self._live.get(table.id, {}).get((user, in_dm))
        return live if live and self._time() < live.tapped + TOKEN_SECONDS else None

    def _follow(self, table: Table, key: tuple[int, bool], live: Live) -> None:
        self._live.setdefault(table.id, {})[key] = live
        self._live.move_to_end(table.id)
        while all(
            live.tapped - one.tapped > TOKEN_SECONDS for one in next(iter(self._live.values())).values()
        ):
            self._live.popitem(last=False)
