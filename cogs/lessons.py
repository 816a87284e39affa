"""The buttons of a lesson. A tap's number is the step, and its text begins with the game's name."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Screen
from cogs.core.tap import Tap, UnknownButton
from cogs.screens import lesson as lessons
from cogs.screens.lesson import LEARNER, Lesson
from cogs.screens.scene import Scene, Scenes
from cogs.screens.seats import seat_of
from data.store.people import People


@dataclass(eq=False)
class Lessons(commands.Cog):
    people: People
    scenes: Scenes

    @button("learn")
    async def begin(self, reply: Reply, tap: Tap) -> None:
        screen = self._screen(reply, tap.text, 0)
        person = await self.people.change(reply.user, locale=reply.locale)
        reply.person = await self.people.note_known(person, tap.text)
        await reply.send(screen)

    @button("lesson-draft")
    async def show_step(self, reply: Reply, tap: Tap) -> None:
        game, _, draft = tap.text.partition(" ")
        await reply.update(self._screen(reply, game, tap.number, draft))

    @button("lesson-move")
    async def try_move(self, reply: Reply, tap: Tap) -> None:
        """Any other move than the step's own is not played, so the lesson stays on its track."""
        game, _, order = tap.text.partition(" ")
        scene, lesson = self._scene(reply, game, tap.number)
        wanted = lesson.steps[tap.number].move
        if scene.table.game.write(scene.game.read_order(order, scene.table.view(LEARNER))) == wanted:
            await reply.update(self._screen(reply, game, tap.number + 1))
        else:
            await reply.update(lessons.screen(scene, lesson, tap.number, strayed=True))

    def _screen(self, reply: Reply, game: str, number: int, draft: str = "") -> Screen:
        return lessons.screen(*self._scene(reply, game, number), number, draft)

    def _scene(self, reply: Reply, name: str, number: int) -> tuple[Scene, Lesson]:
        game = self.scenes.games.get(name)
        if not (game and game.coach) or number >= len((lesson := lessons.load(game.coach.lesson)).steps):
            raise UnknownButton
        table = lessons.table_at(game, lesson, number, seat_of(reply.interaction.user))
        return self.scenes.of(table, reply.say), lesson
