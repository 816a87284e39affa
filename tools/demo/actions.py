"""Doing what a page asks for, as one of the players."""

from functools import partial

import msgspec

from tools.demo import requests, typed_command
from tools.demo.bot_host import BotHost
from tools.demo.chat import Chat
from tools.demo.interactions import Interactions
from tools.demo.refusal import Refused
from tools.demo.shortcuts import SHORTCUTS, Shortcuts
from tools.demo.suggestions import Suggester
from tools.standin import BOT_USER, Interaction, Json, limits
from tools.standin.world import User

LONGEST_NAME = 32


class Actions:
    def __init__(self, chat: Chat, host: BotHost) -> None:
        self._chat, self._host, self._fake = chat, host, chat.fake
        self._interactions = Interactions(chat.fake, host)
        self._shortcuts = Shortcuts(chat, host, self._interactions)

    async def perform(self, request: requests.Request, player: int) -> Json:
        """Gives the fields of the reply. Raises Refused, or the stand-in's CannotAct."""
        match request:
            case requests.Send():
                return _pointing_at(
                    await self._send(self._channel(request.channel, player), player, request.text)
                )
            case requests.Tap():
                message = self._message(request.message, player)
                it = await self._interactions.tap(message, player, request.control, request.values)
                return _pointing_at(await self._first_sign_of(it))
            case requests.Shortcut() if request.name in SHORTCUTS:
                return _pointing_at(await self._shortcuts.follow(SHORTCUTS[request.name], player))
            case requests.Shortcut():
                raise Refused("There is no such shortcut.")
            case requests.Suggest():
                suggester = self._suggester(self._channel(request.channel, player), player)
                return msgspec.structs.asdict(await suggester.suggest(request.text.lstrip()))
            case requests.Read():
                self._chat.mark_read(self._channel(request.channel, player), player, int(request.message))
            case requests.Dismiss():
                self._dismiss(request.message, player)
            case requests.Profile():
                self._change_profile(self._chat.players[player], request)
            case requests.Skip():
                await self._host.skip(request.seconds)
            case requests.Restart():
                await self._host.restart()
        return {}

    async def _send(self, channel: int, player: int, text: str) -> Json:
        text = text.strip()
        if not 1 <= limits.units(text) <= limits.CONTENT:
            raise Refused(f"A message holds 1 to {limits.CONTENT} characters.")
        if not text.startswith("/"):
            return self._fake.users.say(channel, player, text)
        command = typed_command.split(text, self._fake.users.offered(channel, player))
        if command is None:
            raise Refused("You have no such command here, so nothing was sent. Type / for the list.")
        values = typed_command.values_of(command, self._people())
        return await self._first_sign_of(
            await self._interactions.command(channel, player, command.name, values)
        )

    async def _first_sign_of(self, it: Interaction) -> Json:
        """The answer, or the "thinking" message that will turn into it."""
        if it.message and it.thinking:
            return it.message
        return await self._interactions.answer(it)

    def _suggester(self, channel: int, player: int) -> Suggester:
        return Suggester(
            self._fake.users.offered(channel, player),
            self._people(),
            self._chat.players[player].locale,
            partial(self._interactions.autocomplete, channel, player),
        )

    def _dismiss(self, id: str, player: int) -> None:
        if self._fake.owners.get(id) != player:
            raise Refused("Only your own private messages can be dismissed.")
        self._chat.dismissed.add(id)

    def _change_profile(self, user: User, change: requests.Profile) -> None:
        name = user.global_name if change.name is None else change.name.strip()
        locale = change.locale or user.locale
        if not name or len(name) > LONGEST_NAME:
            raise Refused(f"A name has 1 to {LONGEST_NAME} characters.")
        if locale not in self._chat.locales():
            raise Refused("There is no such language.")
        user.global_name, user.locale = name, locale

    def _people(self) -> list[User]:
        return [*self._chat.players.values(), self._fake.world.user(BOT_USER)]

    def _channel(self, id: str, player: int) -> int:
        if int(id) not in [channel.id for channel in self._chat.channels_of(player)]:
            raise Refused("That channel is gone, or is not yours to see.")
        return int(id)

    def _message(self, id: str, player: int) -> Json:
        if id not in self._fake.messages:
            raise Refused("That message has just been deleted, so the tap was not sent.")
        message = self._fake.messages[id]
        self._channel(message["channel_id"], player)
        return message


def _pointing_at(message: Json) -> Json:
    """The page brings this message into view."""
    return {"channel": message["channel_id"], "message": message["id"]}
