"""The people at one table, who play by what the stand-in shows them."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, get_args

from tools.loopback.typed_moves import as_command
from tools.loopback.waiting import POLL_SECONDS, until, whole_answer
from tools.standin import V2, FakeDiscord, Interaction, Json, messages

# How someone moves: by the buttons in their DM, by those of a panel in the channel, or by commands.
Style = Literal["dm", "channel", "typed"]
STYLES: tuple[Style, ...] = get_args(Style)

RETRY_SECONDS = 5  # for an answer or a board to show, before people try again
FIRST_IDLE_POLLS, MOST_IDLE_POLLS = 10, 80  # before someone whom the board awaits asks for a new panel


@dataclass
class Move:
    """One move that someone means to make, with every interaction that they have sent for it."""

    user: int
    panel: Json  # as it was when it offered the move
    custom_id: str
    sent: list[Interaction] = field(default_factory=list)

    @property
    def acknowledged(self) -> bool:
        return any(it.callback for it in self.sent)


@dataclass
class Party:
    fake: FakeDiscord
    game: str
    channel: int
    styles: dict[int, Style]  # by user; the first opens the table
    rng: Random = field(default_factory=Random)
    repeat_share: float = 0  # of moves that are sent twice, and of those that a stale tap follows
    first_button_share: float = 0  # of taps that simply take the first button, which makes games shorter
    poll_seconds: float = POLL_SECONDS
    table: int | None = None  # Until it is known, any board in the channel is taken for theirs.
    moves: list[Move] = field(default_factory=list)  # all that were tried, resignations included
    draft_taps: list[Interaction] = field(default_factory=list)

    # What they see

    @property
    def board(self) -> Json | None:
        public = self.fake.seen_by(self.channel)
        return next((message for message in reversed(public) if self.is_board(message)), None)

    @property
    def is_over(self) -> bool:
        return self.offers("rematch")

    def is_board(self, public: Json) -> bool:
        ids = messages.custom_ids(public)
        if not (public["flags"] & V2 and ids):
            return False
        return self.table is None or any(f":{self.table}:" in id for id in ids)

    def offers(self, verb: str) -> bool:
        return verb in messages.verbs(self.board or {})

    def panel(self, user: int) -> Json | None:
        if self.styles[user] == "dm":
            seen = [one for one in self.fake.seen_by(user) if one["flags"] & V2]
        else:
            seen = [one for one in self.fake.seen_by(self.channel, user) if one["id"] in self.fake.owners]
        return seen[-1] if seen else None

    # Before the deal

    async def sit_down(self, **options: Any) -> None:
        """The options are those of the game's `start` command."""
        await self.open_table(**options)
        await self.deal()

    async def open_table(self, **options: Any) -> None:
        opening = await self.fake.slash(self.channel, self._opener, f"{self.game} start", **options)
        self.table = int(opening.id)
        while not await self._soon(lambda: self.board):
            # A crash may have swallowed the command. A bot that has handled it ignores the repeat.
            if opening.event:
                await self.fake.repeat(opening)

    async def add_computer(self, level: str) -> None:
        asked = await self.press(self._opener, "add-computer")
        picker = await whole_answer(asked) if asked else None
        assert picker
        ids = messages.custom_ids(picker)
        await self.fake.click(picker, self._opener, next(id for id in ids if id.endswith(level)))

    async def deal(self) -> None:
        while not self.offers("play"):
            await self._advance_lobby()

    # Playing

    async def play(self, enough: Callable[[], bool] = lambda: False) -> None:
        """Everyone plays at once, to the end of the game or until it is enough."""
        was_enough = False

        def stop() -> bool:
            """Once one seat has stopped, the others would wait for it for ever."""
            nonlocal was_enough
            was_enough = was_enough or enough()
            return was_enough

        await asyncio.gather(*(self._play_seat(user, stop) for user in self.styles))

    async def finish(self, resign_after: int | None) -> None:
        """Play to the end, or make so many moves and then resign."""
        await self.play(lambda: resign_after is not None and len(self.moves) >= resign_after)
        await self.resign()

    async def move(self) -> Interaction:
        """The next move, by whoever is offered one."""
        move = await self.next_move()
        assert move, "the game is over"
        return await self.make(move)

    async def next_move(self) -> Move | None:
        """Wait until someone is offered a move, and draft it. None once the game is over."""
        while not self.is_over:
            for user in self.styles:
                if move := await self.draft(user):
                    return move
            await asyncio.sleep(self.poll_seconds)
        return None

    async def draft(self, user: int) -> Move | None:
        """Tap through the steps that lead to a move, up to its last button. None if there is no move."""
        while panel := self.panel(user):
            if not (custom_id := messages.next_tap(panel, self.rng, self.first_button_share)):
                return None
            if custom_id.startswith("move:"):
                return Move(user, dict(panel), custom_id)
            it = await self.fake.click(panel, user, custom_id)
            self.draft_taps.append(it)
            if not await self._answer(it):
                return None
        return None

    async def make(self, move: Move) -> Interaction:
        """Returns when the move has been answered, or when its player gives up waiting."""
        self.moves.append(move)
        twice = self.rng.random() < self.repeat_share
        if self.styles[move.user] == "typed":
            await self._type(move, twice)
        else:
            await asyncio.gather(*(self._tap(move) for _ in range(2 if twice else 1)))
        await self._answer(move.sent[0])
        return move.sent[0]

    async def resign(self) -> None:
        """One after another, until the game is over."""
        while not self.is_over:
            for user in self.styles:
                question = await self._answer(
                    await self.fake.slash(self.channel, user, f"{self.game} resign")
                )
                if question and (custom_id := button_id(question, "resign-now")):
                    self.moves.append(Move(user, question, custom_id))
                    await self._tap(self.moves[-1])
            await self._soon(lambda: self.is_over)

    async def press(self, user: int, verb: str) -> Interaction | None:
        """Tap a button of the board, if it has that one."""
        board = self.board or {}
        custom_id = button_id(board, verb)
        return await self.fake.click(board, user, custom_id) if custom_id else None

    @property
    def _opener(self) -> int:
        return next(iter(self.styles))

    async def _advance_lobby(self) -> None:
        shown = messages.text(self.board or {})
        if missing := [user for user in self.styles if f"user{user}" not in shown]:
            await asyncio.gather(*(self.press(user, "join") for user in missing))
            await self._soon(lambda: self.offers("play") or self._shows_everyone())
        else:
            await self.press(self._opener, "start")
            await self._soon(lambda: self.offers("play"))

    def _shows_everyone(self) -> bool:
        shown = messages.text(self.board or {})
        return all(f"user{user}" in shown for user in self.styles)

    async def _play_seat(self, user: int, enough: Callable[[], bool]) -> None:
        idle_polls, most_polls = 0, FIRST_IDLE_POLLS
        while not (self.is_over or enough()):
            if move := await self.draft(user):
                idle_polls, most_polls = 0, FIRST_IDLE_POLLS
                await self.make(move)
                await self._perhaps_tap_stale_button(user)
                if move.acknowledged:
                    continue
            await asyncio.sleep(self.poll_seconds)
            # After a restart, a panel in the channel no longer follows the game, so its owner opens another.
            if self.styles[user] != "dm" and self._board_awaits(user):
                idle_polls += 1
            if idle_polls >= most_polls:
                idle_polls, most_polls = 0, min(2 * most_polls, MOST_IDLE_POLLS)
                await self.press(user, "play")

    def _board_awaits(self, user: int) -> bool:
        return bool(re.search(rf"user{user}\*\* to play|have voted", messages.text(self.board or {})))

    async def _tap(self, move: Move) -> None:
        move.sent.append(await self.fake.click(move.panel, move.user, move.custom_id))

    async def _type(self, move: Move, delivered_twice: bool) -> None:
        name, options = as_command(move.custom_id)
        it = await self.fake.slash(self.channel, move.user, name, **options)
        move.sent.append(it)
        if delivered_twice:
            await self.fake.repeat(it)

    async def _perhaps_tap_stale_button(self, user: int) -> None:
        if self.styles[user] != "typed" and self.rng.random() < self.repeat_share:
            await self._tap(self.rng.choice([move for move in self.moves if move.user == user]))

    async def _answer(self, it: Interaction) -> Json | None:
        return await whole_answer(it, RETRY_SECONDS)

    async def _soon(self, condition: Callable[[], object]) -> bool:
        """Whether it comes true before people would try again."""
        with suppress(TimeoutError):
            await until(condition, RETRY_SECONDS, self.poll_seconds)
        return bool(condition())


def button_id(message: Json, verb: str) -> str | None:
    """The custom id of the first control with this verb."""
    ids = messages.custom_ids(message)
    return next((id for id in ids if id.startswith(f"{verb}:")), None)
