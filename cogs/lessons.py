"""The buttons of a lesson. A tap's number is the step, and its text begins with the game's name."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Screen
from cogs.core.tap import Tap, UnknownButton
from cogs.screens import lesson as lessons
from cogs.screens.lesson import LEARNER, Lesson, Progress
from cogs.screens.scene import Scene, Scenes
from cogs.screens.seats import seat_of
from data.store import queries
from data.store.database import Database
from data.store.people import People


@dataclass(eq=False)
class Lessons(commands.Cog):
    database: Database
    people: People
    scenes: Scenes

    @button("learn")
    async def begin(self, reply: Reply, tap: Tap) -> None:
        screen = await self._screen(reply, tap.text, Progress(0))
        person = await self.people.change(reply.user, locale=reply.locale)
        reply.person = await self.people.note_known(person, tap.text)
        await reply.send(screen)

    @button("lesson-draft")
    async def show_step(self, reply: Reply, tap: Tap) -> None:
        game, _, draft = tap.text.partition(" ")
        await reply.update(await self._screen(reply, game, Progress(tap.number, draft)))

    @button("lesson-move")
    async def try_move(self, reply: Reply, tap: Tap) -> None:
        """Any other move than the step's own is not played, so the lesson stays on its track."""
        game, _, order = tap.text.partition(" ")
        scene, lesson = self._scene(reply, game, tap.number)
        tried = scene.game.read_order(order, scene.table.view(LEARNER))
        if scene.table.game.write(tried) == lesson.steps[tap.number].move:
            await reply.update(await self._screen(reply, game, Progress(tap.number + 1)))
        else:
            await reply.update(await self._screen(reply, game, Progress(tap.number, strayed=True)))

    async def _screen(self, reply: Reply, game: str, progress: Progress) -> Screen:
        scene, lesson = self._scene(reply, game, progress.step)
        own_table = await self._running_here(reply, game)
        return lessons.screen(scene, lesson, progress, bool(reply.person.words), own_table)

    async def _running_here(self, reply: Reply, game: str) -> int | None:
        for entry in await queries.of_person(self.database.read, reply.user):
            is_here = entry.channel == reply.channel and not entry.daily
            if is_here and entry.game == game and entry.phase == "running":
                return entry.id
        return None

    def _scene(self, reply: Reply, name: str, number: int) -> tuple[Scene, Lesson]:
        game = self.scenes.games.get(name)
        if not (game and game.coach):
            raise UnknownButton
        lesson = lessons.load(game.coach.lesson)
        if number >= len(lesson.steps):
            raise UnknownButton
        table = lessons.table_at(game, lesson, number, seat_of(reply.interaction.user))
        return self.scenes.of(table, reply.say), lesson
