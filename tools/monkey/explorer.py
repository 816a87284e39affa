"""Steps without a purpose: any command, any button, and whatever the answer then offers."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from tools.monkey import bias
from tools.monkey.actor import Actor
from tools.monkey.commands import Command, registered
from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.monkey.screens import Control, Screen
from tools.monkey.typist import Typist

FOLLOW_UP_SHARE, LONGEST_FOLLOW_UP = 0.7, 4
IN_DM_SHARE = 0.12
AT_OWN_TABLE_SHARE = 0.4
BY_THE_MODERATOR_SHARE = 0.85  # a server can open its moderators' commands to anyone


class Explorer:
    def __init__(self, context: Context, actor: Actor, typist: Typist) -> None:
        self._context, self._actor, self._typist = context, actor, typist
        self._rng, self._community, self._screens = context.rng, context.community, context.screens

    @cached_property
    def commands(self) -> list[Command]:
        """Known once the bot has started."""
        return registered(self._context.fake.commands)

    async def any_command(self) -> None:
        used = self._context.journal.counts["commands"]
        weights = [bias.weight(command.name, used) for command in self.commands]
        (command,) = self._rng.choices(self.commands, weights)
        person = self._rng.choice(self._community.people)
        if command.for_moderators and self._rng.random() < BY_THE_MODERATOR_SHARE:
            person = self._community.moderator
        await self.follow_up(person, await self.send(person, command))

    async def any_button(self) -> None:
        person = self._rng.choice(self._community.people)
        await self.follow_up(person, await self.tap_any(person, self._screens.in_view(person)))

    async def old_button(self) -> None:
        person = self._rng.choice(self._community.people)
        await self.follow_up(person, await self.tap_any(person, self._screens.old_copies(person)))

    async def send(self, person: Person, command: Command, channel: int | None = None) -> Screen | None:
        channel = channel or self._place_for(person, command)
        if channel is None:
            return None
        values = await self._typist.anything(person, channel, command)
        return await self._actor.command(person, channel, command, values)

    async def follow_up(self, person: Person, answer: Screen | None) -> None:
        """This reaches what lies behind a private answer: menus, pages and confirmations."""
        for _ in range(LONGEST_FOLLOW_UP):
            if not answer or self._rng.random() >= FOLLOW_UP_SHARE:
                return
            answer = await self.tap_any(person, [answer])

    async def tap_any(self, person: Person, screens: Iterable[Screen]) -> Screen | None:
        picked = self.pick(screens)
        return await self._actor.tap(person, *picked) if picked else None

    def pick(self, screens: Iterable[Screen]) -> tuple[Screen, Control] | None:
        """The verb is drawn first, so that one with many buttons does not crowd out the others."""
        by_verb = defaultdict[str, list[tuple[Screen, Control]]](list)
        for screen in screens:
            for control in screen.controls:
                by_verb[control.verb].append((screen, control))
        if not by_verb:
            return None
        used = self._context.journal.counts["buttons"]
        (verb,) = self._rng.choices(list(by_verb), [bias.weight(verb, used) for verb in by_verb])
        return self._rng.choice(by_verb[verb])

    def named(self, name: str) -> Command:
        return next(command for command in self.commands if command.name == name)

    def _place_for(self, person: Person, command: Command) -> int | None:
        rng = self._rng
        channels = [channel.id for channel in self._community.channels_of(person) if not channel.archived]
        if command.in_dms and (not channels or rng.random() < IN_DM_SHARE):
            return person.id
        playing_in = [table.channel for table in self._context.bot.open_tables() if person.id in table.users]
        own = [channel for channel in channels if channel in playing_in]
        if own and rng.random() < AT_OWN_TABLE_SHARE:
            return rng.choice(own)
        return rng.choice(channels) if channels else None
