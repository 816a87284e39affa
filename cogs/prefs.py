"""A person's preferences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord.ext import commands

from cogs.core.commands import (
    AUTOMATIC,
    GAMES,
    LANGUAGE_CHOICES,
    Choices,
    command,
    given,
    language_label,
    stored_language,
)
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.scheduler import Scheduler
from cogs.core.screen import Button, Option, Row, Screen, Select, Style, lines, rows_of
from cogs.core.tap import MENU, Tap, UnknownButton
from data.store import queries, subscriptions
from data.store.database import Database
from data.store.people import People, Person
from data.tables import Tables
from render.catalogue import LANGUAGES, Say
from rules.game import Refusal

SWITCHES = ("pings", "dms", "words", "challenges")  # fields of a Person
LANGUAGE_VALUES = (AUTOMATIC, *LANGUAGES)
NOTIFY_CHOICES = Choices(
    lambda say, value: say(f"notify-{value}") if value in ("all", "none") else say(f"game-{value}"),
    None,
    more=("all", "none"),
)
CONFIRM_VALUES = {"slow": None, "always": True, "never": False}


@dataclass(eq=False)
class Prefs(commands.Cog):
    database: Database
    tables: Tables
    people: People
    scheduler: Scheduler
    games: Sequence[str]

    @command(GAMES, language=LANGUAGE_CHOICES, notify=NOTIFY_CHOICES)
    async def prefs(
        self,
        reply: Reply,
        language: str | None = None,
        pings: bool | None = None,
        dms: bool | None = None,
        words: bool | None = None,
        challenges: bool | None = None,
        confirm: bool | None = None,
        notify: str | None = None,
    ) -> None:
        if notify:
            await self._subscribe(reply, {game: notify in (game, "all") for game in self.games})
        switches = given(pings=pings, dms=dms, words=words, challenges=challenges, confirm=confirm)
        await self._change(reply, given(language=stored_language(language)) | switches)

    @button("pref")
    async def set_one(self, reply: Reply, tap: Tap) -> None:
        if tap.text in SWITCHES:
            await self._change(reply, {tap.text: bool(tap.number)})
        elif tap.text in LANGUAGE_VALUES:
            await self._change(reply, {"language": stored_language(tap.text)})
        else:
            raise UnknownButton

    @button("pref-confirm")
    async def set_confirm(self, reply: Reply, tap: Tap) -> None:
        if tap.text not in CONFIRM_VALUES:
            raise UnknownButton
        await self._change(reply, {"confirm": CONFIRM_VALUES[tap.text]})

    @button("notify")
    async def set_notify(self, reply: Reply, tap: Tap) -> None:
        if tap.text not in self.games:
            raise UnknownButton
        await self._subscribe(reply, {tap.text: bool(tap.number)})
        await self._change(reply, {})

    async def _subscribe(self, reply: Reply, wanted: dict[str, bool]) -> None:
        if not reply.guild:
            raise Refusal("notify-in-dm")
        async with self.database.transaction() as db:
            for game, on in wanted.items():
                await subscriptions.change(db, reply.user, reply.guild, game, on)

    async def _notify_switches(self, reply: Reply) -> list[Button]:
        if not reply.guild:
            return []
        subscribed, say = await subscriptions.games_of(self.database.read, reply.user, reply.guild), reply.say
        return [
            Button(
                say("notify-switch", game=say(f"game-{game}"), on=int(game in subscribed)),
                Tap("notify", number=int(game not in subscribed), text=game),
                Style.GOOD if game in subscribed else Style.PLAIN,
            )
            for game in self.games
        ]

    async def _change(self, reply: Reply, changes: dict[str, Any]) -> None:
        if changes:
            reply.person = await self.people.change(reply.user, locale=reply.locale, **changes)
        await reply.update(_screen(reply.person, await self._notify_switches(reply), reply.say))
        if changes:  # Their panels and pings follow.
            entries = await queries.of_person(self.database.read, reply.user)
            for table in await self.tables.get_all(entry.id for entry in entries):
                self.scheduler.run_jobs(table)


def _screen(person: Person, notify: list[Button], say: Say) -> Screen:
    buttons = [_switch(name, bool(getattr(person, name)), say) for name in SWITCHES]
    options = [
        Option(
            language_label(say, one), Tap("pref", text=one).id, chosen=stored_language(one) == person.language
        )
        for one in LANGUAGE_VALUES
    ]
    body = lines(*(say(f"pref-{name}-means") for name in (*SWITCHES, "confirm")))
    if notify:
        body = lines(body, say("pref-notify-means"))
    rows: list[Row] = [
        buttons,
        *rows_of(notify),
        _confirm_menu(person, say),
        Select(say("pick-language"), options),
    ]
    return Screen(f"### {say('prefs-heading')}", None, body, rows)


def _confirm_menu(person: Person, say: Say) -> Select:
    options = [
        Option(say(f"pref-confirm-{name}"), Tap("pref-confirm", text=name).id, chosen=value == person.confirm)
        for name, value in CONFIRM_VALUES.items()
    ]
    return Select(say("pick-confirm"), options, Tap(MENU.verb, text="confirm"))


def _switch(name: str, on: bool, say: Say) -> Button:
    """Its tap holds the value to set, so that a double tap does not switch back."""
    tap = Tap("pref", number=int(not on), text=name)
    return Button(say(f"pref-{name}", on=int(on)), tap, Style.GOOD if on else Style.PLAIN)
