"""Steps in which something happens to the servers. Most are put right again by a later step."""

from collections.abc import Callable
from functools import partial

from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.standin import BOT_USER
from tools.standin.world import Channel

BOTS_PERMISSIONS = (
    "view_channel",
    "send_messages",
    "attach_files",
    "send_messages_in_threads",
    "create_public_threads",
    "read_message_history",
)
MOST_THREADS = 6
STORM_SECONDS = (5, 30, 120, 600)
STORM_SHARES = (0.1, 0.3, 1)
CLOCK_ERRORS = (-3600, -60, 60, 3600, -86400, 86400)
YEAR, YEAR_SHARE = 365 * 86400, 0.1
RECENT_MESSAGES = 8


class Mishaps:
    def __init__(self, context: Context) -> None:
        self._context, self._rng, self._community = context, context.rng, context.community
        self._admin, self._note = context.fake.admin, context.journal.note
        self._repairs: dict[str, Callable[[], object]] = {}  # by what the trail will say

    async def repair(self) -> None:
        if self._repairs:
            self._repair(self._rng.choice(list(self._repairs)))

    def repair_all(self) -> None:
        self._context.storms.end()
        for told in list(self._repairs):
            self._repair(told)

    async def storm(self) -> None:
        seconds, share = self._rng.choice(STORM_SECONDS), self._rng.choice(STORM_SHARES)
        self._note(f"for {seconds} s, Discord fails {share:.0%} of requests")
        self._context.storms.begin(seconds, share)

    async def set_the_clock_wrong(self) -> None:
        loop = self._context.loop
        loop.clock_error = YEAR if self._rng.random() < YEAR_SHARE else self._rng.choice(CLOCK_ERRORS)
        self._note(f"the host's clock is wrong by {loop.clock_error:+} s")
        self._repairs["the host's clock is put right"] = partial(setattr, loop, "clock_error", 0)

    async def take_a_permission(self) -> None:
        channel, name = self._rng.choice(self._text_channels()), self._rng.choice(BOTS_PERMISSIONS)
        self._note(f"the bot loses {name} in {channel.id}")
        self._admin.deny(channel.id, BOT_USER, name)
        told = f"the bot has its permissions in {channel.id} again"
        self._repair_later(told, channel.id, partial(self._admin.deny, channel.id, BOT_USER))

    async def remove_the_bot(self) -> None:
        guild = self._rng.choice((self._community.main, self._community.side, self._community.side))
        self._note(f"the bot is removed from server {guild}")
        self._admin.remove_bot(guild)
        self._repairs[f"the bot is added to server {guild} again"] = partial(self._admin.add_bot, guild)

    async def delete_a_channel(self) -> None:
        self._delete(self._rng.choice(self._community.channels()))

    async def cut_a_table_off(self) -> None:
        """It loses its channel and all of its players' DMs."""
        if tables := self._context.bot.open_tables():
            table = self._rng.choice(tables)
            for person in self._community.among(table.users):
                self._close_dms(person)
            if channel := self._context.fake.world.channels.get(table.channel):
                self._delete(channel)

    async def open_a_thread(self) -> None:
        """A private one has everyone in it but the bot."""
        if len(self._threads()) >= MOST_THREADS:
            await self.archive_a_thread()
            return
        people, private = self._community.people, self._rng.random() < 0.5
        thread = self._admin.add_thread(
            self._rng.choice(self._text_channels()).id, people[0].id, private=private
        )
        self._note(f"{'private' if private else 'public'} thread {thread} is opened")
        if private:
            for person in people:
                self._admin.add_to_thread(thread, person.id)
            told = f"the bot is added to thread {thread}"
            self._repair_later(told, thread, partial(self._admin.add_to_thread, thread, BOT_USER))

    async def archive_a_thread(self) -> None:
        if threads := self._threads():
            thread, locked = self._rng.choice(threads).id, self._rng.random() < 0.2
            self._note(f"thread {thread} is {'locked' if locked else 'archived'}")
            self._admin.archive_thread(thread, locked=locked)
            if locked:
                unlock = partial(self._admin.archive_thread, thread, locked=False)
                self._repair_later(f"thread {thread} is unlocked", thread, unlock)

    async def delete_a_message(self) -> None:
        if recent := self._context.screens.standing()[-RECENT_MESSAGES:]:
            screen = self._rng.choice(recent)
            self._note(f"someone deletes message {screen.id} in {screen.channel}")
            self._context.fake.delete(screen.message)

    async def chat(self) -> None:
        person = self._rng.choice(self._community.people)
        if channels := [one for one in self._community.channels_of(person) if not one.locked]:
            channel = self._rng.choice(channels).id
            self._note(f"{person.tag} chats in {channel}")
            self._context.fake.users.say(channel, person.id, "Good game!")

    async def close_dms(self) -> None:
        self._close_dms(self._rng.choice(self._community.people))

    async def leave_the_server(self) -> None:
        person, guild = self._rng.choice(self._community.people), self._community.main
        self._note(f"{person.tag} leaves server {guild}")
        self._admin.remove_member(guild, person.id)
        self._repairs[f"{person.tag} rejoins server {guild}"] = partial(self._community.join, person, guild)

    def _delete(self, channel: Channel) -> None:
        """A text channel is replaced by a new one, so that no server runs out of them."""
        self._note(f"channel {channel.id} is deleted")
        self._admin.delete_channel(channel.id)
        if channel.guild and not channel.parent:
            self._admin.add_channel(channel.guild.id)

    def _close_dms(self, person: Person) -> None:
        closed = self._context.fake.closed_dms
        self._note(f"{person.tag} closes their DMs")
        closed.add(person.id)
        self._repairs[f"{person.tag} opens their DMs"] = partial(closed.discard, person.id)

    def _repair_later(self, told: str, channel: int, repair: Callable[[], object]) -> None:
        def unless_deleted() -> None:
            if channel in self._context.fake.world.channels:
                repair()

        self._repairs[told] = unless_deleted

    def _repair(self, told: str) -> None:
        self._note(told)
        self._repairs.pop(told)()

    def _text_channels(self) -> list[Channel]:
        return [channel for channel in self._community.channels() if not channel.parent]

    def _threads(self) -> list[Channel]:
        return [channel for channel in self._community.channels() if channel.parent and not channel.archived]
