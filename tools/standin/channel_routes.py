"""The REST routes for channels, threads and their messages."""

from tools.standin import payloads, permissions
from tools.standin.admin import Admin
from tools.standin.message_store import MessageStore
from tools.standin.protocol import BOT_USER, Call, ChannelType, Json, Refused, Route
from tools.standin.world import Channel, World

DEFAULT_PAGE, LONGEST_PAGE = 50, 100
LONGEST_THREAD_NAME = 100


class ChannelRoutes:
    def __init__(self, world: World, store: MessageStore, admin: Admin) -> None:
        self._world, self._store, self._admin = world, store, admin

    def routes(self) -> list[Route]:
        channel = r"/channels/(\d+)"
        message = rf"{channel}/messages/(\d+)"
        return [
            Route("PATCH", message, self._edit),
            Route("POST", f"{channel}/messages", self._send),
            Route("DELETE", message, self._delete),
            Route("GET", message, self._get_message),
            Route("GET", f"{channel}/messages", self._history),
            Route("POST", f"{channel}/threads", self._create_thread),
            Route("GET", channel, self._get_channel),
            Route("PATCH", channel, self._edit_thread),
            Route("DELETE", channel, self._delete_thread),
        ]

    def _send(self, call: Call, id: str) -> Json:
        channel = self._channel(id)
        if channel.guild is None:
            self._require_open_dm(channel.id)
        needed = permissions.SEND_IN_THREADS if channel.parent else permissions.SEND
        permissions.require(channel, needed | _to_upload(call))
        if channel.parent:
            self._require_unlocked(channel)
            self._admin.archive_thread(channel.id, archived=False)
            self._admin.add_to_thread(channel.id, BOT_USER)
        return self._store.create_once(channel, call.body, call.files)

    def _edit(self, call: Call, id: str, message_id: str) -> Json:
        channel = self._channel(id)
        message = self._message(channel, message_id)
        if not _is_the_bots(message):
            raise Refused.NOT_THE_AUTHOR.error()
        if channel.archived:
            raise Refused.THREAD_ARCHIVED.error()
        permissions.require(channel, _to_upload(call))
        return self._store.edit(message, call.body, call.files)

    def _delete(self, call: Call, id: str, message_id: str) -> None:
        channel = self._channel(id)
        message = self._message(channel, message_id)
        if not _is_the_bots(message):
            permissions.require(channel, permissions.MANAGE_MESSAGES)
        self._store.delete(message)

    def _get_message(self, call: Call, id: str, message_id: str) -> Json:
        channel = self._channel(id)
        permissions.require(channel, permissions.READ_HISTORY)
        return self._message(channel, message_id)

    def _history(self, call: Call, id: str) -> list[Json]:
        """Newest first. Without Read Message History, Discord gives no error and no messages."""
        channel, limit = self._channel(id), int(call.query.get("limit", DEFAULT_PAGE))
        if not 1 <= limit <= LONGEST_PAGE:
            raise Refused.INVALID_BODY.error()
        if channel.guild and not permissions.held(channel, BOT_USER) & permissions.READ_HISTORY:
            return []
        found = self._store.seen_by(channel.id)
        if "before" in call.query:
            found = [one for one in found if int(one["id"]) < int(call.query["before"])]
        elif "after" in call.query:
            found = [one for one in found if int(one["id"]) > int(call.query["after"])][:limit]
        return found[::-1][:limit]

    def _get_channel(self, call: Call, id: str) -> Json:
        return payloads.channel(self._world, self._channel(id))

    def _create_thread(self, call: Call, id: str) -> Json:
        parent = self._channel(id)
        if parent.type != ChannelType.TEXT:
            raise Refused.WRONG_CHANNEL_TYPE.error()
        if not 1 <= len(call.body["name"]) <= LONGEST_THREAD_NAME:
            raise Refused.INVALID_BODY.error()
        kind = ChannelType(call.body.get("type") or ChannelType.PRIVATE_THREAD)
        permissions.require(parent, permissions.CREATE_THREADS[kind])
        private = kind == ChannelType.PRIVATE_THREAD
        thread = self._admin.add_thread(parent.id, BOT_USER, call.body["name"], private=private)
        return payloads.channel(self._world, self._world.channels[thread])

    def _edit_thread(self, call: Call, id: str) -> Json:
        """A thread's creator may archive and rename it. Locking it takes Manage Threads."""
        thread = self._thread(id)
        self._require_unlocked(thread)
        archived = call.body.get("archived", thread.archived)
        only_wakes = not archived and call.body.keys() == {"archived"}
        if call.body.get("locked") or not (only_wakes or thread.owner == BOT_USER):
            permissions.require(thread, permissions.MANAGE_THREADS)
        if thread.archived and archived:
            raise Refused.THREAD_ARCHIVED.error()
        thread.name = call.body.get("name", thread.name)
        self._admin.archive_thread(thread.id, archived=archived, locked=call.body.get("locked"))
        return payloads.channel(self._world, thread)

    def _delete_thread(self, call: Call, id: str) -> Json:
        """Even a thread's creator needs Manage Threads for this."""
        thread = self._thread(id)
        permissions.require(thread, permissions.MANAGE_THREADS)
        self._admin.delete_channel(thread.id)
        return payloads.channel(self._world, thread)

    def _channel(self, id: str) -> Channel:
        channel = self._world.channel(int(id))
        permissions.require(channel)
        return channel

    def _thread(self, id: str) -> Channel:
        channel = self._channel(id)
        if not channel.parent:
            raise Refused.MISSING_PERMISSIONS.error()  # the bot is never given Manage Channels
        return channel

    def _message(self, channel: Channel, id: str) -> Json:
        """An ephemeral message can be reached only through a token."""
        if id in self._store.owners or id not in self._store.by_channel[channel.id]:
            raise Refused.UNKNOWN_MESSAGE.error()
        return self._store.get(id)

    def _require_open_dm(self, user: int) -> None:
        if user in self._world.closed_dms:
            raise Refused.DMS_CLOSED.error()
        if not self._world.shares_a_server(user):
            raise Refused.NO_SHARED_SERVER.error()

    def _require_unlocked(self, thread: Channel) -> None:
        if thread.locked and not permissions.held(thread, BOT_USER) & permissions.MANAGE_THREADS:
            raise Refused.THREAD_LOCKED.error()


def _to_upload(call: Call) -> int:
    return permissions.ATTACH if call.files else 0


def _is_the_bots(message: Json) -> bool:
    return int(message["author"]["id"]) == BOT_USER
