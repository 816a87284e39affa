"""The simulated server, and what each of its six players sees there."""

import asyncio
from collections import defaultdict

from tools.demo.message_view import message_view
from tools.standin import BOT_USER, FakeDiscord, Json, permissions
from tools.standin.world import Channel, User

NAMES = ("Asha", "Borys", "Chie", "Dmytro", "Emi", "Farid")
MODERATOR = "Asha"
FIRST_PLAYER_ID = 101
DEFAULT_LOCALE = "en-US"


class Chat:
    def __init__(self, fake: FakeDiscord) -> None:
        self.fake = fake
        (self.channel,) = fake.add_guild(name="Durbar demo")
        self.guild = fake.world.guilds[fake.guild_of(self.channel)]
        self.guild.channels[self.channel].name = "games"
        fake.world.user(BOT_USER).global_name = "Durbar"
        self.players = {id: self._add_player(id, name) for id, name in enumerate(NAMES, FIRST_PLAYER_ID)}
        self.listeners: set[asyncio.Event] = set()  # each is set whenever anything may have changed
        self.dismissed: set[str] = set()  # As on Discord, the bot is not told, and can still edit them.
        self._last_read = defaultdict[tuple[int, int], int](int)  # a message's id, by player and channel
        self._views: dict[str, Json] = {}  # by message, until it is edited
        fake.watch = lambda message, files: self._forget_view(message)
        fake.on_answer = lambda call: self.note_change()

    def note_change(self) -> None:
        for listener in self.listeners:
            listener.set()

    def channels_of(self, player: int) -> list[Channel]:
        """The channel, its threads, and last the player's DM with the bot."""
        visible = [
            channel for channel in self.guild.channels.values() if permissions.can_see(channel, player)
        ]
        return [*visible, self.fake.world.channel(player)]

    def messages_in(self, channel: int, player: int) -> list[Json]:
        return [one for one in self.fake.seen_by(channel, player) if one["id"] not in self.dismissed]

    def view_of(self, message: Json) -> Json:
        """The same object each time, until the message is edited."""
        id = message["id"]
        if id not in self._views:
            files, emoji = self.fake.files.get(id, {}), self.fake.world.emoji
            self._views[id] = message_view(message, files, emoji, self.players.values())
        return self._views[id]

    def mark_read(self, channel: int, player: int, message: int) -> None:
        self._last_read[player, channel] = max(message, self._last_read[player, channel])

    def unread(self, channel: int, player: int) -> list[Json]:
        """As on Discord, neither an edit nor a private answer makes a channel unread."""
        newer = [
            one for one in self.fake.seen_by(channel) if int(one["id"]) > self._last_read[player, channel]
        ]
        return [one for one in newer if int(one["author"]["id"]) != player]

    def notifications(self, channel: int, player: int) -> int:
        """How many unread messages would have notified the player: any DM, and any mention."""
        unread = self.unread(channel, player)
        if self.fake.world.is_dm(channel):
            return len(unread)
        return sum(str(player) in [user["id"] for user in one["mentions"]] for one in unread)

    def locales(self) -> list[str]:
        """Those in which the bot has described its commands."""
        commands = self.fake.commands.values()
        translated = {
            locale for command in commands for locale in command.get("description_localizations", ())
        }
        return [DEFAULT_LOCALE, *sorted(locale for locale in translated if not locale.startswith("en-"))]

    def _add_player(self, id: int, name: str) -> User:
        user = self.fake.admin.add_member(self.guild.id, id, moderator=name == MODERATOR).user
        user.username, user.global_name = name.lower(), name
        return user

    def _forget_view(self, message: Json) -> None:
        self._views.pop(message["id"], None)
