"""What one page must be told to show what its player sees now."""

from tools.demo.bot_host import BotHost, DemoClock
from tools.demo.chat import Chat
from tools.demo.shortcuts import SHORTCUTS
from tools.standin import BOT_USER, Json
from tools.standin.world import Channel, User


class Feed:
    """It remembers what the page has, so that only differences are sent. Another player needs a new one."""

    def __init__(self, chat: Chat, host: BotHost, clock: DemoClock, player: int) -> None:
        self._chat, self._host, self._clock = chat, host, clock
        self.player = player
        self._overview: Json | None = None
        self._messages: dict[str, Json] = {}

    def next_update(self) -> Json | None:
        """None if the page is up to date."""
        chat = self._chat
        channels = chat.channels_of(self.player)
        overview = self._build_overview(channels)
        messages = {
            message["id"]: chat.view_of(message)
            for channel in channels
            for message in chat.messages_in(channel.id, self.player)
        }
        written = [view for id, view in messages.items() if view is not self._messages.get(id)]
        removed = [id for id in self._messages if id not in messages]
        if overview == self._overview and not written and not removed:
            return None
        is_first = self._overview is None
        self._overview, self._messages = overview, messages
        return {
            "type": "update",
            "first": is_first,
            "overview": overview,
            "written": written,
            "removed": removed,
        }

    def _build_overview(self, channels: list[Channel]) -> Json:
        return {
            "player": str(self.player),
            "players": [self._player(user) for user in self._chat.players.values()],
            "bot": {"id": str(BOT_USER), "name": "Durbar", "running": not self._host.stopped.is_set()},
            "channels": [self._channel(channel) for channel in channels],
            "locales": self._chat.locales(),
            "shortcuts": [{"name": name, "label": shortcut.label} for name, shortcut in SHORTCUTS.items()],
            "skipped": self._clock.skipped,
        }

    def _player(self, user: User) -> Json:
        chat = self._chat
        return {
            "id": str(user.id),
            "name": user.global_name,
            "locale": user.locale,
            "moderator": chat.guild.moderators in chat.guild.members[user.id].roles,
            "notifications": sum(chat.notifications(one.id, user.id) for one in chat.channels_of(user.id)),
        }

    def _channel(self, channel: Channel) -> Json:
        return {
            "id": str(channel.id),
            "kind": _kind(channel),
            "name": channel.name or "Durbar",
            "archived": channel.archived,
            "unread": bool(self._chat.unread(channel.id, self.player)),
            "notifications": self._chat.notifications(channel.id, self.player),
        }


def _kind(channel: Channel) -> str:
    if channel.guild is None:
        return "dm"
    return "thread" if channel.parent else "channel"
