"""Sending one command or tap: it is noted, shown to the checks, and its answer is awaited."""

import asyncio
from collections.abc import Sequence

from tools.monkey import bias
from tools.monkey.checks.base import Action, Check
from tools.monkey.commands import Command
from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.monkey.screens import Control, Screen
from tools.standin import Interaction, Json
from tools.standin.protocol import CallbackType, InteractionType
from tools.standin.users import CannotAct

PATIENCE_SECONDS, GLANCE_SECONDS = 6, 0.3  # for an answer that was deferred
READING_SECONDS = (0.05, 1.5)
DELIVERED_TWICE = 0.01


class Actor:
    """A method gives nothing back if the bot is down or cut off, or if the action has become impossible."""

    def __init__(self, context: Context, checks: Sequence[Check]) -> None:
        self._context, self._checks = context, checks
        self._users = context.fake.users

    async def command(self, person: Person, channel: int, command: Command, values: Json) -> Screen | None:
        typed = " ".join([f"/{command.name}", *(f"{name}:{value!r:.60}" for name, value in values.items())])
        named = tuple(values[name] for name in command.user_options if name in values)
        action = Action(person, typed, is_move=command.is_move, named=named)
        it = self._send(action, InteractionType.COMMAND, channel, self._users.command(command.name, values))
        if not it:
            return None
        self._context.journal.count("commands", command.name)
        return await self._answer(it)

    async def tap(self, person: Person, screen: Screen, control: Control) -> Screen | None:
        if not self._context.screens.can_see(person, screen):
            return None
        members = [one.id for one in self._context.community.people]
        custom_id, values = control.component["custom_id"], control.pick_values(self._context.rng, members)
        named = tuple(id for id in members if str(id) in (values or ()))
        told = " ".join(["taps", custom_id, *(values or ())])
        action = Action(person, told, is_move=control.verb == bias.MOVE, verb=control.verb, named=named)
        data = self._users.component(custom_id, values)
        it = self._send(action, InteractionType.COMPONENT, screen.channel, data, screen.message)
        if not it:
            return None
        self._context.journal.count("buttons", control.verb)
        return await self._answer(it)

    async def suggestions(
        self, person: Person, channel: int, command: Command, option: str, values: Json
    ) -> list[str | int]:
        action = Action(person, f"is typing /{command.name} {option}:{values[option]!r:.60}")
        data = self._users.command(command.name, values, focused=option)
        it = self._send(action, InteractionType.AUTOCOMPLETE, channel, data)
        if not it:
            return []
        self._context.journal.count("autocomplete", f"{command.name} {option}")
        await it.is_acked_in_time()
        return [choice["value"] for choice in it.callback["data"]["choices"]] if it.callback else []

    def _send(
        self, action: Action, kind: InteractionType, channel: int, data: Json, message: Json | None = None
    ) -> Interaction | None:
        context, person = self._context, action.person
        named = [context.community.everyone[id] for id in action.named if id in context.community.everyone]
        if not (context.bot.up and context.fake.gateway.connected):
            return None
        if any(one not in context.community.people for one in (person, *named)):
            return None
        try:
            it = self._users.send(kind, channel, person.id, data, message)
        except CannotAct:
            return None
        context.journal.note(f"{person.tag} in {'DM' if channel == person.id else channel} {action.told}")
        for check in self._checks:
            check.on_action(action, it)
        if it.event and context.rng.random() < DELIVERED_TWICE:
            context.journal.note("Discord delivers that twice")
            context.fake.gateway.dispatch("INTERACTION_CREATE", it.event)
        return it

    async def _answer(self, it: Interaction) -> Screen | None:
        screens = self._context.screens
        tapped = it.message and screens.current(it.message["id"])
        await it.is_acked_in_time()
        if not (it.callback and it.message):
            return None
        deferred_update = it.callback["type"] == CallbackType.DEFERRED_UPDATE
        for _ in range(round(PATIENCE_SECONDS / GLANCE_SECONDS)):
            unchanged = deferred_update and screens.current(it.message["id"]) is tapped
            if not (it.thinking or unchanged):
                break
            await asyncio.sleep(GLANCE_SECONDS)
        await asyncio.sleep(self._context.rng.uniform(*READING_SECONDS))
        return screens.current(it.message["id"])
