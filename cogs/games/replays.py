"""Stepping through a finished game, and reviewing it."""

from msgspec import Struct

from cogs.hosted import History
from cogs.house import House
from cogs.reply import Reply
from cogs.screens import result
from cogs.screens.scene import Scene
from cogs.tap import Tap
from cogs.wire.screen import Button, Picture, Screen, Select, lines
from data import directory
from data.table import Table
from rules.game import Refusal

CHOICES = 10


class Frame(Struct, frozen=True):
    table: Table
    scored: int | None = None  # a round's end is a frame of its own, before the next deal


class Replays:
    def __init__(self, house: House) -> None:
        self._house = house

    async def choose(self, reply: Reply) -> None:
        house, say = self._house, reply.say
        ids = await directory.finished(house.store.read, reply.user, reply.channel or -1, CHOICES)
        options = [
            house.option(table, Tap("step", table.id), say) for table in await house.tables.get_all(ids)
        ]
        if not options:
            raise Refusal("replay-none")
        await reply.tell(Screen(body=say("replay-which"), rows=[Select(say("pick-table"), options)]))

    async def replay(self, reply: Reply, tap: Tap) -> None:
        scene, history = await self._finished(reply, tap)
        frames = _frames(history)
        screen = _screen(scene, frames, min(tap.turn, len(frames) - 1))
        await (reply.update if tap.verb == "step" else reply.tell)(screen)

    async def review(self, reply: Reply, tap: Tap) -> None:
        scene, history = await self._finished(reply, tap)
        seat, say = scene.table.seat_of(reply.user), reply.say
        picture, text = await scene.game.review(history, seat, scene.names, say, self._house.thinkers)
        text = lines(scene.outcome, text)
        await reply.tell(scene.screen(f"### {say('review-heading', game=scene.title)}", picture, text))

    async def _finished(self, reply: Reply, tap: Tap) -> tuple[Scene, History]:
        table = await self._house.visible(reply, tap.table)
        return self._house.scene(table, reply.say), await self._house.tables.history(table.id)


def _frames(history: History) -> list[Frame]:
    """One for each turn, so that a whole election is one step."""
    frames = [Frame(history[0][0])]
    for table, _ in history:
        shown = frames[-1].table
        if len(table.scorings) > len(shown.scorings):
            frames.append(Frame(table, len(table.scorings) - 1))
        if not table.ending and table.waiting.turn != shown.waiting.turn:
            frames.append(Frame(table))
    return frames


def _screen(scene: Scene, frames: list[Frame], step: int) -> Screen:
    game, say, frame, last = scene.game, scene.say, frames[step], len(frames) - 1
    if frame.scored is not None:
        picture, body = result.round_picture(scene, frame.scored), result.round_text(scene, frame.scored)
    else:
        views = tuple(frame.table.view(seat) for seat in range(len(scene.names)))
        public = frame.table.view(None)
        alt = lines(*game.telling.describe(public, scene.spoken, say))
        picture = Picture(game.pictures.revealed, (views, scene.names, say), alt)
        body = lines(
            *(
                game.telling.event(one.event, public, scene.movers(one), say)
                for one in frame.table.recent[-1:]
            ),
            *(f"-# {game.telling.secrets(view, scene.written, say)}" for view in views),
        )
    ends = [index for index, one in enumerate(frames) if one.scored is not None]
    targets = {
        ("earlier", "⏮️"): max((end + 1 for end in ends if end + 1 < step), default=0),
        ("back", "◀️"): max(step - 1, 0),
        ("next", "▶️"): min(step + 1, last),
        ("later", "⏭️"): min((end for end in ends if end > step), default=last),
    }
    buttons = [
        Button(say(f"button-{name}"), Tap("step", scene.table.id, to, name), emoji=emoji, disabled=to == step)
        for (name, emoji), to in targets.items()
    ]
    head = f"### {say('replay-heading', game=scene.title, step=step, steps=last)}"
    body = lines(body, scene.outcome if step == last else "")
    return scene.screen(head, picture, body, [buttons, [scene.button("review", emoji="📈")]])
