"""Reviewing a finished game, or a scored round against computers, and trying its costly moves again."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from discord.ext import commands

from cogs.core import access
from cogs.core.analyses import Analyses
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Screen, lines
from cogs.core.tap import Tap, UnknownButton
from cogs.screens import review as screens
from cogs.screens.game_ui import AnyGameUI, FinishedGame, Step
from cogs.screens.review import Coaching, Judged
from cogs.screens.scene import Scene, Scenes
from data.model.history import History
from data.model.standings import EARNEST_MOVES
from data.model.table import Table
from data.store import ratings
from data.store.database import Database, StorageError
from data.tables import Tables
from rules.ai.appraisal import Appraisal, of_move
from rules.game import Refusal

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 0.04  # enough for a review that has been worked out before


class Decision(NamedTuple):
    """One of a player's own choices."""

    step: int
    table: Table  # before it
    view: Any
    played: Any

    @property
    def round(self) -> int:
        return len(self.table.scorings) + 1


@dataclass(eq=False)
class Reviews(commands.Cog):
    database: Database
    tables: Tables
    scenes: Scenes
    analyses: Analyses

    @button("review")
    async def review(self, reply: Reply, tap: Tap) -> None:
        """The tap's number is a round, or 0 for the whole game."""
        table = access.visible(reply, await self.tables.get(tap.table))
        scene = self.scenes.of(table, reply.say)
        if not scene.game.reviewer:
            raise UnknownButton
        work = self._review_round(reply, scene, tap.number) if tap.number else self._review_game(reply, scene)
        await _answer_when_ready(reply, asyncio.create_task(work))

    @button("mistake")
    async def show_mistake(self, reply: Reply, tap: Tap) -> None:
        scene, view, played = await self._decision(reply, tap)
        appraisal = of_move(await self._appraise(scene.game, view, played), played)
        await reply.send(screens.mistake(scene, tap.number, view, appraisal))

    @button("retry-draft")
    async def choose_again(self, reply: Reply, tap: Tap) -> None:
        scene, view, _ = await self._decision(reply, tap)
        await reply.update(screens.retry(scene, tap.number, view, tap.text))

    @button("retry-move")
    async def compare(self, reply: Reply, tap: Tap) -> None:
        scene, view, played = await self._decision(reply, tap)
        tried = scene.game.read_order(tap.text, view)
        if tried not in scene.table.game.moves(view):
            raise UnknownButton
        now, before = [await self._appraise(scene.game, view, move) for move in (tried, played)]
        is_best = now[0].move == tried
        await reply.update(
            screens.verdict(scene, tap.number, view, of_move(now, tried), of_move(before, played), is_best)
        )

    @button("best-move")
    async def show_answer(self, reply: Reply, tap: Tap) -> None:
        scene, view, played = await self._decision(reply, tap)
        await reply.update(
            screens.answer(scene, tap.number, view, await self._appraise(scene.game, view, played))
        )

    async def _review_round(self, reply: Reply, scene: Scene, round: int) -> Screen:
        """It has no chart, which would go on into the round that is still secret."""
        table = scene.table
        seat = table.require_seat(reply.user)
        _check_open_to_review(table, round)
        coaching = await self._coaching(scene, await self.tables.history(table.id), seat, [round])
        head = f"### {reply.say('review-round-heading', game=scene.title, round=round)}"
        return screens.summary(scene, coaching, head, None, "")

    async def _review_game(self, reply: Reply, scene: Scene) -> Screen:
        table, seat = scene.table, scene.table.seat_of(reply.user)
        if not (table.ending and scene.game.reviewer):
            raise Refusal("not-finished")
        history, coaching = await self.tables.history(table.id), Coaching([], {})
        if seat is not None:
            coaching = await self._coaching(scene, history, seat, list(range(1, len(table.scorings) + 2)))
            await self._record_accuracy(table, seat, coaching)
        steps = [Step(before.state, act) for before, act in history]
        game = FinishedGame(table, steps, scene.names, seat, [one.step for one in coaching.mistakes])
        picture, text = await scene.game.reviewer(game, reply.say, self.analyses)
        head = f"### {reply.say('review-heading', game=scene.title)}"
        return screens.summary(scene, coaching, head, picture, lines(scene.outcome, text))

    async def _record_accuracy(self, table: Table, seat: int, coaching: Coaching) -> None:
        if len(coaching.moves) >= EARNEST_MOVES:
            with suppress(StorageError):
                async with self.database.transaction() as db:
                    await ratings.set_accuracy(
                        db, table.id, seat, coaching.accuracy(self.scenes.games[table.game.name])
                    )

    async def _coaching(self, scene: Scene, history: History, seat: int, rounds: list[int]) -> Coaching:
        moves, luck = list[Judged](), dict[int, float]()
        for round in rounds:
            work = partial(self._coach_round, scene.game, history, seat, round)
            part = await self.analyses.once((scene.table.id, "coaching", seat, round), work)
            moves, luck = moves + part.moves, luck | part.luck
        return Coaching(moves, luck)

    async def _coach_round(self, game: AnyGameUI, history: History, seat: int, round: int) -> Coaching:
        """A move is judged by its player's view alone. Only the luck is reckoned with hindsight."""
        if not game.coach:
            return Coaching([], {})
        moves, luck = [], defaultdict[int, float](float)
        for number, one in enumerate(_decisions(game, history, seat)):
            if one.round == round and len(one.table.game.moves(one.view)) > 1:
                appraisal = of_move(await self._appraise(game, one.view, one.played), one.played)
                moves.append(Judged(number, one.step, round, appraisal))
        for table, act in history:
            if act and act.kind in ("move", "computer") and len(table.scorings) + 1 == round:
                move = table.game.read(act.text)
                luck[round] += await self.analyses.call(f"{game.coach.package}:luck", table.state, seat, move)
        return Coaching([one for one in moves if one.appraisal.matters], luck)

    async def _appraise(self, game: AnyGameUI, view: object, also: object) -> list[Appraisal]:
        assert game.coach
        return await self.analyses.appraise(game.coach.package, view, also)

    async def _decision(self, reply: Reply, tap: Tap) -> tuple[Scene, Any, Any]:
        """The scene, view and move of the decision that has the tap's number."""
        table = await self.tables.get(tap.table)
        seat, game = table.require_seat(reply.user), self.scenes.games[table.game.name]
        decisions = _decisions(game, await self.tables.history(table.id), seat)
        if tap.number >= len(decisions):
            raise UnknownButton
        decision = decisions[tap.number]
        _check_open_to_review(table, decision.round)
        return self.scenes.of(decision.table, reply.say), decision.view, decision.played


async def _answer_when_ready(reply: Reply, review: asyncio.Task[Screen]) -> None:
    """A first review takes seconds, so a line that says so holds its place."""
    reply.leave_tapped_message()
    try:
        await asyncio.wait([review], timeout=PATIENCE_SECONDS)
        if review.done() or reply.acknowledged:
            await reply.send(await review)
            return
        await reply.send(Screen(body=reply.say("review-under-way")))
        try:
            screen = await review
        except Exception:  # The usual notice is a plain message, which Discord lets no screen become.
            log.exception("A review failed")
            screen = Screen(body=reply.say("went-wrong"))
        await reply.send(screen)
    finally:
        review.cancel()


def _decisions(game: AnyGameUI, history: History, seat: int) -> list[Decision]:
    return [
        Decision(step, table, view, played)
        for step, (table, act) in enumerate(history)
        if game.coach and act and act.kind == "move" and act.seat == seat
        for view, played in game.coach.decisions(table.state, seat, table.game.read(act.text))
    ]


def _check_open_to_review(table: Table, round: int) -> None:
    """While other people play on, advice on an earlier round would be help against them."""
    if not table.ending and not (table.is_solo and round <= len(table.scorings)):
        raise Refusal("not-finished")
