"""A person's preferences, and being forgotten."""

import asyncio
from typing import Any

from cogs.house import House
from cogs.reply import Reply
from cogs.tap import Tap
from cogs.upkeep.steward import Steward
from cogs.wire.screen import Button, Option, Screen, Select, Style, lines
from data import acts, directory, lobby
from render.catalogue import LANGUAGES, voice
from rules.game import Refusal

AUTOMATIC = "auto"
SWITCHES = ("pings", "dms", "words")
LAST_WORDS_SECONDS = 3
WAL_TRIES = 5
FORGET_SECONDS = 10  # between two, since each rewrites the list of people while moves wait


class Personal:
    def __init__(self, house: House, steward: Steward) -> None:
        self._house, self._steward = house, steward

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
        house, user = self._house, reply.user
        if not house.cooldowns.begin(("forget", user), FORGET_SECONDS):
            raise Refusal("too-quick")
        entries = await directory.of_person(house.store.read, user)
        for entry in entries:
            await self._get_up(entry.id, user)
        # Their last panels and pings can be put right only while their DM is still known.
        await asyncio.gather(
            *(self._steward.finish(entry.id, patience=LAST_WORDS_SECONDS) for entry in entries)
        )
        await house.people.erase(user)
        for table in await house.tables.get_all(await house.tables.reread(user)):
            self._steward.attend(table)
        for _ in range(WAL_TRIES):
            if await house.store.empty_wal():
                await reply.update(Screen(body=reply.say("forget-done")))
                return
        raise Refusal("not-saved")

    async def _get_up(self, id: int, user: int) -> None:
        tables = self._house.tables
        try:
            if (await tables.get(id)).phase == "lobby":
                await tables.arrange(id, lambda table: lobby.leave(table, user))
            else:
                await tables.act(id, lambda table: acts.resign(table, user))
        except Refusal as refusal:
            if refusal.key == "already-started":
                await self._get_up(id, user)
            elif refusal.key == "not-saved":
                raise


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
