"""What people do in Discord's app.

An interaction returns at its acknowledgement, or after three seconds without one.
"""

from typing import Any

from tools.standin import command_picker, messages, payloads, permissions
from tools.standin.admin import Admin
from tools.standin.command_picker import IN_A_GUILD, IN_THE_BOTS_DM
from tools.standin.gateway import Gateway
from tools.standin.interactions import Interaction, Interactions
from tools.standin.message_store import MessageStore
from tools.standin.protocol import BOT_USER, InteractionType, Json, OptionType
from tools.standin.world import Channel, World

LARGEST_ATTACHMENT = 10 << 20


class CannotAct(Exception):
    """Discord's app would not let this user do that."""


class Users:
    def __init__(
        self,
        world: World,
        store: MessageStore,
        gateway: Gateway,
        interactions: Interactions,
        admin: Admin,
        commands: dict[str, Json],
        keep_events: bool,
    ) -> None:
        self._world, self._store, self._gateway = world, store, gateway
        self._interactions, self._admin = interactions, admin
        self._commands, self._keep_events = commands, keep_events

    async def slash(self, channel: int, user: int, name: str, /, **values: Any) -> Interaction:
        """Run a registered command such as "jaipur take". Options: strings, numbers, booleans, users' ids."""
        return await self.interact(InteractionType.COMMAND, channel, user, self.command(name, values))

    async def autocomplete(
        self, channel: int, user: int, name: str, option: str, /, **values: Any
    ) -> list[Any]:
        """The values suggested for `option`, with the other options filled in as given."""
        data = self.command(name, {option: ""} | values, focused=option)
        it = await self.interact(InteractionType.AUTOCOMPLETE, channel, user, data)
        return [choice["value"] for choice in it.callback["data"]["choices"]] if it.callback else []

    async def click(
        self, message: Json, user: int, custom_id: str, values: list[str] | None = None
    ) -> Interaction:
        """Press a button, or choose `values` in a select. An old copy of a message makes a stale click."""
        data = self.component(custom_id, values)
        return await self.interact(InteractionType.COMPONENT, int(message["channel_id"]), user, data, message)

    async def interact(
        self, type: int, channel: int, user: int, data: Json, message: Json | None = None, **extra: Any
    ) -> Interaction:
        """Dispatch any interaction. `extra` overrides fields of its payload, as in `locale="de"`."""
        it = self.send(type, channel, user, data, message, **extra)
        if self._gateway.connected:
            await it.is_acked_in_time()
        return it

    def send(
        self, type: int, channel: int, user: int, data: Json, message: Json | None = None, **extra: Any
    ) -> Interaction:
        """Like `interact`, but it returns at once."""
        place = self._enter(channel, user)
        if place.archived and type != InteractionType.COMPONENT:
            raise CannotAct("An archived thread takes no commands")
        if message and self._store.owners.get(message["id"], user) != user:
            raise CannotAct("The message is another user's private one")
        it = self._interactions.begin(channel, user, message)
        event = self._event(it, type, place, data | self._resolved(place, data))
        if message:
            event["message"] = message
        event |= extra
        it.event = event if self._keep_events else None
        self._gateway.dispatch("INTERACTION_CREATE", event)
        return it

    async def repeat(self, it: Interaction) -> None:
        """Deliver an interaction's event once more, as Discord sometimes does."""
        assert it.event
        self._gateway.dispatch("INTERACTION_CREATE", it.event)

    def say(self, channel: int, user: int, text: str) -> Json:
        """Chat. In a thread this unarchives it, and adds whoever is mentioned, the bot included."""
        place = self._enter(channel, user)
        if place.locked:
            raise CannotAct("The thread is locked")
        if place.parent:
            self._admin.archive_thread(channel, archived=False)
            for member in (user, *messages.mentioned(text)):
                self._admin.add_to_thread(channel, member)
        return self._store.create(place, {"content": text}, {}, author=user)

    def offered(self, channel: int, user: int) -> dict[str, Json]:
        """The commands that the app lists for a user in a channel, by their full names."""
        return command_picker.offered(self._commands.values(), self._enter(channel, user), user)

    def picked_command(
        self, channel: int, user: int, name: str, values: Json, focused: str | None = None
    ) -> Json:
        """Like `command`, but only what the app would let this user send."""
        offered = self.offered(channel, user)
        if name not in offered:
            raise CannotAct(f"/{name} is not offered to user {user} in channel {channel}")
        if complaint := command_picker.complaint(offered[name], values, focused):
            raise CannotAct(f"/{name}: {complaint}")
        return self.command(name, values, focused)

    def command(self, name: str, values: Json, focused: str | None = None) -> Json:
        """The `data` of an interaction that runs this command, as if a server had opened it to everyone."""
        root, *path = name.split()
        node = self._commands[root]
        options: list[Json] = []
        data = {"id": node["id"], "name": root, "type": 1, "options": options}
        for part in path:
            node = {option["name"]: option for option in node["options"]}[part]
            options.append({"name": part, "type": node["type"], "options": []})
            options = options[0]["options"]
        types = {option["name"]: option["type"] for option in node.get("options", [])}
        for key, value in values.items():
            sent = str(value) if types[key] == OptionType.USER else value
            options.append({"name": key, "type": types[key], "value": sent, "focused": key == focused})
        return data

    def component(self, custom_id: str, values: list[str] | None = None) -> Json:
        """The `data` of an interaction that uses a button or a select."""
        kind = messages.SELECT if values else messages.BUTTON
        return {"custom_id": custom_id, "component_type": kind, "values": values or []}

    def _enter(self, channel: int, user: int) -> Channel:
        if channel in self._world.deleted_channels:
            raise CannotAct("The channel has been deleted")
        place = self._world.channel(channel)
        if place.guild and not self._world.member(place.guild, user):
            raise CannotAct(f"User {user} has left the server")
        if not permissions.can_see(place, user):
            raise CannotAct(f"User {user} cannot see channel {channel}")
        return place

    def _event(self, it: Interaction, type: int, place: Channel, data: Json) -> Json:
        user = self._world.user(it.user)
        event = {
            "id": it.id,
            "token": it.id,
            "application_id": str(BOT_USER),
            "version": 1,
            "type": type,
            "data": data,
            "channel": payloads.channel(self._world, place),
            "channel_id": str(place.id),
            "locale": user.locale,
            "app_permissions": str(permissions.held(place, BOT_USER)),
            "attachment_size_limit": LARGEST_ATTACHMENT,
        }
        if place.guild is None:
            return event | {"user": payloads.user(user), "context": IN_THE_BOTS_DM}
        return event | {
            "guild_id": str(place.guild.id),
            "guild_locale": "en-US",
            "member": payloads.member_in(place, place.guild.members[user.id]),
            "context": IN_A_GUILD,
        }

    def _resolved(self, place: Channel, data: Json) -> Json:
        """The users that a command's options name. Those who are on this server come as members too."""
        users, members = {}, {}
        for id in _named_users(data):
            users[str(id)] = payloads.user(self._world.user(id))
            if place.guild and (member := self._world.member(place.guild, id)):
                members[str(id)] = payloads.member_in(place, member)
                del members[str(id)]["user"]
        return {"resolved": {"users": users, "members": members}} if users else {}


def _named_users(node: Json) -> list[int]:
    if node.get("type") == OptionType.USER:
        return [int(node["value"])]
    return [user for option in node.get("options", ()) for user in _named_users(option)]
