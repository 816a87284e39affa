"""/games tables"""

from dataclasses import dataclass

from discord.ext import commands
from msgspec.structs import replace

from cogs.core import access
from cogs.core.api import DiscordApi
from cogs.core.commands import GAMES, command
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Option, Screen, Select, lines, rows_of
from cogs.core.tap import Tap
from cogs.screens.board import board
from cogs.screens.scene import LABEL_LIMIT, Scene, Scenes
from cogs.sync.boards import Boards
from data.model import lobby
from data.store import queries
from data.store.database import Database
from data.tables import Tables
from render.user_text import clipped, escaped
from rules.game import Refusal

TABLES_A_PAGE = 10
NAMES_LIMIT = 50


@dataclass(eq=False)
class Directory(commands.Cog):
    database: Database
    tables: Tables
    api: DiscordApi
    scenes: Scenes
    boards: Boards

    @command(GAMES, name="tables")
    async def list_server(self, reply: Reply) -> None:
        await self.turn_page(reply, Tap("tables"))

    @button("tables")
    async def turn_page(self, reply: Reply, tap: Tap) -> None:
        if not reply.guild:
            raise Refusal("tables-in-dm")
        say, listed = reply.say, await queries.listed(self.database.read, reply.guild)
        ids = [one.id for one in listed if access.can_see_table(reply.interaction, one.channel, one.parent)]
        last_page = max(len(ids) - 1, 0) // TABLES_A_PAGE
        page = min(tap.number, last_page)
        tables = await self.tables.get_all(ids[page * TABLES_A_PAGE :][:TABLES_A_PAGE])
        if not (scenes := [self.scenes.of(table, say) for table in tables if table.is_open]):
            raise Refusal(
                "tables-empty", commands=" · ".join(f"`/{name} start`" for name in self.scenes.games)
            )
        told = [_line(scene, await self.boards.link(scene.table)) for scene in scenes]
        menu = Select(say("tables-pick"), [self._option(scene, reply.user) for scene in scenes])
        buttons = [Button(say("button-back"), Tap("tables", number=page - 1))] if page else []
        if page < last_page:
            buttons.append(Button(say("button-next"), Tap("tables", number=page + 1)))
        head = f"### {say('tables-heading', count=len(ids))}"
        await reply.update(Screen(head, None, lines(*told), [menu, *rows_of(buttons)]))

    @button("watch")
    async def watch(self, reply: Reply, tap: Tap) -> None:
        """The board as it stands, with the way to the one that follows the game."""
        table, say = access.in_view(reply, await self.tables.get(tap.table)), reply.say
        screen = board(self.scenes.of(table, say))
        body = lines(screen.body, say("tables-follow", link=await self.boards.link(table)))
        buttons = [Button(say("button-refresh"), tap), Button(say("button-back"), Tap("tables"))]
        await reply.update(replace(screen, body=body, rows=[buttons]))

    def _option(self, scene: Scene, user: int) -> Option:
        table = scene.table
        verb = "join" if _has_seat_for_anyone(scene) else "watch"
        if table.seat_of(user) is not None:
            verb = "play"
        option = scene.as_option(Tap(verb, table.id), self.api.channel_name(table.channel))
        return replace(option, label=clipped(f"{scene.say(f'button-{verb}')} · {option.label}", LABEL_LIMIT))


def _has_seat_for_anyone(scene: Scene) -> bool:
    table = scene.table
    return table.phase == "lobby" and not lobby.is_by_invitation(table) and not lobby.full(table)


def _line(scene: Scene, link: str) -> str:
    table, say = scene.table, scene.say
    state = say("tables-running" if table.phase == "running" else "list-lobby")
    if _has_seat_for_anyone(scene):
        state = say("tables-free", count=lobby.free_seats(table))
    names = escaped(clipped(say("list-comma").join(scene.names.short), NAMES_LIMIT))
    details = " · ".join((scene.channel_mention, say(f"pace-{table.pace}"), names))
    return f"{scene.game.emoji} [{scene.title}]({link}) {state}\n-# {details}"
