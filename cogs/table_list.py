"""/games list"""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.api import DiscordApi
from cogs.core.commands import GAMES, command
from cogs.core.reply import Reply
from cogs.core.screen import OPTIONS_A_MENU, Screen, Select, lines
from cogs.core.tap import Tap
from cogs.screens.scene import Scene, Scenes
from cogs.sync.boards import Boards
from data.model import acts
from data.store import queries
from data.store.database import Database
from data.tables import Tables
from render.user_text import clipped, escaped
from rules.game import Refusal

STATES = ("awaited", "away", "claim", "takeover", "invited", "lobby", "running")  # in the list's order
LINE_LIMIT = 150  # 25 such lines fit in a message.


@dataclass(eq=False)
class TableList(commands.Cog):
    database: Database
    tables: Tables
    api: DiscordApi
    scenes: Scenes
    boards: Boards

    @command(GAMES, name="list")
    async def list_tables(self, reply: Reply) -> None:
        user, say = reply.user, reply.say
        entries = await queries.of_person(self.database.read, user)
        entries.sort(key=lambda entry: entry.invited)  # Invitations must not crowd out a person's own tables.
        tables = await self.tables.get_all(entry.id for entry in entries[:OPTIONS_A_MENU])
        # A lobby may have changed since the query.
        scenes = [self.scenes.of(table, say) for table in tables if table.seat_of(user) is not None]
        if not scenes:
            raise Refusal("list-empty", commands=" · ".join(f"`/{name} start`" for name in self.scenes.games))
        scenes.sort(key=lambda scene: STATES.index(_state(scene, user)))
        rows = [_line(scene, user, await self.boards.link(scene.table)) for scene in scenes]
        options = [
            scene.as_option(Tap("play", scene.table.id), self.api.channel_name(scene.table.channel))
            for scene in scenes
        ]
        menu = Select(say("list-open"), options)
        await reply.send(Screen(f"### {say('list-heading')}", None, lines(*rows), [menu]))


def _state(scene: Scene, user: int) -> str:
    """What a person can do at a table: one of STATES."""
    table, index = scene.table, scene.table.require_seat(user)
    if table.phase == "lobby":
        return "invited" if table.seats[index].invited else "lobby"
    if table.seats[index].away:
        return "away"
    if index in table.awaited:
        return "awaited"
    return next(iter(acts.remedies(table, scene.now)), "running")


def _line(scene: Scene, user: int, link: str) -> str:
    title = scene.title if scene.table.daily else f"[{scene.title}]({link})"  # A daily round has no board.
    lead = f"{scene.game.emoji} {title} {scene.say(f'list-{_state(scene, user)}')}"
    seats = zip(scene.table.seats, scene.names.short, strict=True)
    others = scene.say("list-comma").join(name for seat, name in seats if seat.user != user)
    # Escaping makes names longer by an amount that depends on where they are cut.
    for length in range(len(others), 0, -1):
        if len(line := f"{lead} · {escaped(clipped(others, length))}") <= LINE_LIMIT:
            return line
    return lead
