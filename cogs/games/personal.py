"""A person's preferences, and being forgotten."""

import asyncio
from copy import copy
from typing import Any

from cogs.house import House
from cogs.reply import Reply
from cogs.tap import Tap
from cogs.upkeep.postman import Postman
from cogs.upkeep.steward import Steward
from cogs.wire.screen import Button, Option, Screen, Select, Style, lines
from data import directory
from render.catalogue import LANGUAGES, voice
from rules.game import Refusal

AUTOMATIC = "auto"
SWITCHES = ("pings", "dms", "words", "challenges")
WAL_RETRY_SECONDS = 10
FORGET_SECONDS = 10  # between two, since each rewrites the list of people while moves wait


class Personal:
    def __init__(self, house: House, steward: Steward, postman: Postman) -> None:
        self._house, self._steward, self._postman = house, steward, postman

    async def prefs(self, reply: Reply, changes: dict[str, Any]) -> None:
        house = self._house
        if changes:
            reply.person = await house.people.change(reply.user, locale=reply.locale, **changes)
        await reply.update(_prefs(reply))
        entries = await directory.of_person(house.store.read, reply.user) if changes else []
        for table in await house.tables.get_all(entry.id for entry in entries):
            self._steward.attend(table)

    async def set_pref(self, reply: Reply, tap: Tap) -> None:
        if tap.text in SWITCHES:
            await self.prefs(reply, {tap.text: bool(tap.turn)})
        elif tap.text in (AUTOMATIC, *LANGUAGES):
            await self.prefs(reply, {"language": chosen_language(tap.text)})
        else:
            raise Refusal("no-such-button")

    async def ask_to_forget(self, reply: Reply) -> None:
        say = reply.say
        buttons = [
            Button(say("button-forget"), Tap("forget"), Style.DANGER),
            Button(say("button-cancel"), Tap("keep")),
        ]
        await reply.tell(Screen(body=say("forget-question"), rows=[buttons]))

    async def keep(self, reply: Reply, tap: Tap) -> None:
        await reply.update(Screen(body=reply.say("forget-not")))

    async def forget(self, reply: Reply, tap: Tap) -> None:
        house, user, say = self._house, reply.user, reply.say
        if not house.cooldowns.begin(("forget", user), FORGET_SECONDS):
            raise Refusal("too-quick")
        person, entries = await house.people.get(user), await directory.of_person(house.store.read, user)
        tables = await house.tables.get_all(entry.id for entry in entries)
        ledgers = [await house.ledgers.get(table.id) for table in tables]
        theirs = [
            copy(post)
            for table, ledger in zip(tables, ledgers, strict=True)
            for slot, post in ledger.posts.items()
            if slot.endswith(f"dm:{table.seat_of(user)}")
        ]
        await house.eraser.forget(user)
        gone = await house.store.empty_wal()
        if not gone:
            self._empty_wal_soon()
        try:
            await reply.update(Screen(body=say("forget-done" if gone else "forget-done-soon")))
        finally:
            for post in theirs:  # Nothing could keep their DM panels and pings true any longer.
                post.retire()
                await self._postman.sweep(post, person)

    def _empty_wal_soon(self) -> None:
        async def try_again() -> None:
            if not await self._house.store.empty_wal():
                self._empty_wal_soon()

        asyncio.get_running_loop().call_later(WAL_RETRY_SECONDS, lambda: self._steward.spawn(try_again()))


def chosen_language(value: str) -> str:
    return "" if value == AUTOMATIC else value


def _prefs(reply: Reply) -> Screen:
    person, say = reply.person, reply.say
    states = {name: bool(getattr(person, name)) for name in SWITCHES}
    buttons = [
        Button(
            say(f"pref-{name}", on=int(on)),
            Tap("pref", 0, int(not on), name),
            Style.GOOD if on else Style.PLAIN,
        )
        for name, on in states.items()
    ]
    names = {AUTOMATIC: say("language-auto")} | {name: voice(name)("language-name") for name in LANGUAGES}
    options = [
        Option(label, Tap("pref", text=value).id, chosen=chosen_language(value) == person.language)
        for value, label in names.items()
    ]
    body = lines(*(say(f"pref-{name}-means") for name in SWITCHES))
    return Screen(f"### {say('prefs-heading')}", None, body, [buttons, Select(say("pick-language"), options)])
