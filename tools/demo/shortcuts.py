"""The buttons above the chat, which do in one tap what takes a player a command or two."""

import asyncio
from typing import NamedTuple

import aiosqlite

from cogs.core.tap import Tap
from data.store import queries
from data.store.database import Connection
from tools.demo.bot_host import BotHost
from tools.demo.chat import Chat
from tools.demo.interactions import Interactions
from tools.standin import Json, messages


class Shortcut(NamedTuple):
    label: str
    game: str
    command: str  # opens a table
    options: Json
    panel_command: str  # returns to a game that is running


SHORTCUTS = {
    "jaipur": Shortcut("Play Jaipur", "jaipur", "jaipur start", {"computer": "normal"}, "jaipur hand"),
    "tsar": Shortcut("Play Tsar", "tsar", "tsar start", {"computers": 3}, "tsar favourites"),
}


class Shortcuts:
    def __init__(self, chat: Chat, host: BotHost, interactions: Interactions) -> None:
        self._chat, self._host, self._interactions = chat, host, interactions
        self._one_at_a_time = asyncio.Lock()  # A double tap must not open two tables.

    async def follow(self, shortcut: Shortcut, player: int) -> Json:
        """Take the player to their running game on the server, or start one. Gives the last answer."""
        async with self._one_at_a_time:
            for table in await self._tables_of(player):
                if table.game == shortcut.game and table.phase == "running" and table.channel:
                    return await self._open_panel(shortcut, player, table)
            return await self._start(shortcut, player)

    async def _start(self, shortcut: Shortcut, player: int) -> Json:
        interactions, channel = self._interactions, self._chat.channel
        opening = await interactions.command(channel, player, shortcut.command, shortcut.options)
        answer = await interactions.answer(opening)
        # A table has the id of the interaction that opened it. If there is none, the answer says why.
        table = next((one for one in await self._tables_of(player) if one.id == int(opening.id)), None)
        if table is None:
            return answer
        if table.channel != channel:
            answer = await self._open_panel(shortcut, player, table)
        start = Tap("start", table.id).id
        if start in messages.custom_ids(answer):
            return await interactions.answer(await interactions.tap(answer, player, start))
        return answer

    async def _open_panel(self, shortcut: Shortcut, player: int, table: queries.Entry) -> Json:
        it = await self._interactions.command(table.channel, player, shortcut.panel_command, {})
        return await self._interactions.answer(it)

    async def _tables_of(self, player: int) -> list[queries.Entry]:
        self._host.require_running()
        async with aiosqlite.connect(f"{self._host.database.as_uri()}?mode=ro", uri=True) as database:
            return await queries.of_person(Connection(database), player)
