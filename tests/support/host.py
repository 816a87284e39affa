"""The machine that the bot runs on, and what can befall it."""

import shutil
from pathlib import Path


class Host:
    def __init__(self, simulation):
        self._loop, self._bot = simulation.loop, simulation.bot
        self.database = simulation.bot.database
        self.command_errors = []

    @property
    def bot(self):
        return self._bot.client

    async def start(self):
        await self._bot.start()
        self._note_command_errors()

    async def crash(self):
        """The bot gets no last words."""
        await self._bot.crash()

    async def run(self, work):
        return await self._bot.run(work)

    def restore(self, backup):
        """Put a copy in the database's place, as the manual says to. The bot must be down."""
        for suffix in ("", "-wal", "-shm"):
            Path(f"{self.database}{suffix}").unlink(missing_ok=True)
        shutil.copy(backup, self.database)

    def now(self):
        """By this machine's wall clock, in seconds since 1970."""
        return self._loop.utcnow().timestamp()

    def set_clock(self, ahead):
        """Make the wall clock wrong by so many seconds. With 0 it is right again."""
        self._loop.clock_error = ahead

    def sleep(self, seconds):
        """The wall clock leaps, but no timer comes nearer."""
        self._loop.suspend(seconds)

    def freeze(self, seconds):
        """The process stands still. Every clock runs on, and the timers that were passed fire late."""
        self._loop.freeze(seconds)

    async def disconnect(self):
        """Close the connection over which Discord's events come, and keep it closed until `reconnect`."""
        await self.run(self.bot.get_shard(0).disconnect())

    async def reconnect(self):
        await self.run(self.bot.get_shard(0).connect())

    def _note_command_errors(self):
        """The bot answers these without logging them, so a test would not notice."""
        answer = self.bot.tree.on_error

        @self.bot.tree.error
        async def note(interaction, error):
            self.command_errors.append(error)
            await answer(interaction, error)
