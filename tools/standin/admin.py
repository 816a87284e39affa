"""Changes to servers, each with the gateway event that a bot with only the guilds intent is sent."""

import itertools

from tools.standin import payloads, permissions
from tools.standin.gateway import Gateway
from tools.standin.message_store import MessageStore
from tools.standin.protocol import BOT_USER, ChannelType, Json
from tools.standin.world import Channel, Guild, Member, Overwrite, Role, World


class Admin:
    def __init__(self, world: World, store: MessageStore, gateway: Gateway) -> None:
        self._world, self._store, self._gateway = world, store, gateway

    def add_guild(
        self, channels: int = 1, fixed_id: int = 0, *, with_bot: bool = True, name: str = "guild"
    ) -> list[int]:
        """Gives the ids of its text channels. With a fixed id, theirs are the numbers that follow it."""
        world = self._world
        ids = itertools.count(fixed_id) if fixed_id else iter(world.new_id, None)
        id = next(ids)
        guild = world.guilds[id] = Guild(
            id,
            everyone=Role(id, "@everyone", permissions.OF_EVERYONE),
            moderators=Role(world.new_id(), "moderators", permissions.OF_MODERATORS),
            bot_role=Role(world.new_id(), "bot", permissions.OF_THE_BOT),
            name=name,
            departed={BOT_USER},
        )
        for number in range(channels):
            self._add(guild, Channel(next(ids), ChannelType.TEXT, guild, f"c{number}"))
        if with_bot:
            self.add_bot(id)
        return list(guild.channels)

    def add_bot(self, guild_id: int) -> None:
        guild = self._world.guilds[guild_id]
        if not guild.has_bot:
            self.add_member(guild_id, BOT_USER).roles.append(guild.bot_role)
            self._gateway.dispatch("GUILD_CREATE", payloads.guild(self._world, guild))

    def remove_bot(self, guild_id: int) -> None:
        """Its commands still arrive from there, as when it was installed without the `bot` scope."""
        self._tell(self._world.guilds[guild_id], "GUILD_DELETE", {"id": str(guild_id)})
        self.remove_member(guild_id, BOT_USER)

    def add_member(
        self, guild_id: int, user: int, nick: str | None = None, *, moderator: bool = False
    ) -> Member:
        """Join, rejoin, or replace a member's nickname and roles. A moderator has Manage Server."""
        guild = self._world.guilds[guild_id]
        guild.departed.discard(user)
        guild.members[user] = Member(self._world.user(user), nick, [guild.moderators] if moderator else [])
        return guild.members[user]

    def remove_member(self, guild_id: int, user: int) -> None:
        """The bot is not told, since that takes the privileged members intent."""
        guild = self._world.guilds[guild_id]
        guild.members.pop(user, None)
        guild.departed.add(user)

    def add_channel(self, guild_id: int, name: str = "new") -> int:
        guild = self._world.guilds[guild_id]
        channel = self._add(guild, Channel(self._world.new_id(), ChannelType.TEXT, guild, name))
        self._tell(guild, "CHANNEL_CREATE", payloads.channel(self._world, channel))
        return channel.id

    def add_thread(self, parent_id: int, owner: int, name: str = "thread", *, private: bool = False) -> int:
        """Only its owner is in it at first. The bot is not told of a private thread that it is not in."""
        guild, parent = self._find(parent_id)
        kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
        thread = Channel(self._world.new_id(), kind, guild, name, parent=parent, owner=owner, members={owner})
        self._tell_of_thread(self._add(guild, thread), "THREAD_CREATE", newly_created=True)
        return thread.id

    def add_to_thread(self, thread_id: int, user: int) -> None:
        """Without the members intent, the bot is told only when it is added itself."""
        guild, thread = self._find(thread_id)
        if user in thread.members:
            return
        thread.members.add(user)
        if user != BOT_USER or not permissions.can_see(thread, BOT_USER):
            return
        member = payloads.thread_member(thread, user)
        self._tell_of_thread(thread, "THREAD_CREATE", member=member)
        change = {
            "id": str(thread.id),
            "guild_id": str(guild.id),
            "member_count": len(thread.members),
            "added_members": [member],
        }
        self._tell(guild, "THREAD_MEMBERS_UPDATE", change)

    def archive_thread(self, thread_id: int, *, archived: bool = True, locked: bool | None = None) -> None:
        thread = self._world.channels[thread_id]
        state = (archived, thread.locked if locked is None else locked)
        if state != (thread.archived, thread.locked):
            thread.archived, thread.locked = state
            self._tell_of_thread(thread, "THREAD_UPDATE")

    def delete_channel(self, id: int) -> None:
        """A channel or a thread. A channel's threads go with it, and have no events of their own."""
        guild, channel = self._find(id)
        if channel.parent:
            self._tell_of_thread(channel, "THREAD_DELETE")
        else:
            self._tell(guild, "CHANNEL_DELETE", payloads.channel(self._world, channel))
        for gone in [id, *(one.id for one in guild.channels.values() if one.parent is channel)]:
            for message in list(self._store.by_channel[gone].values()):
                self._store.delete(message)
            del guild.channels[gone], self._world.channels[gone]
            self._world.deleted_channels.add(gone)

    def deny(self, channel: int, target: int, *names: str) -> None:
        """Take permissions, named as in discord.py, from a user or a role. With no names, give them back."""
        self.set_overwrite(channel, target, Overwrite(deny=permissions.named(*names)) if names else None)

    def allow(self, channel: int, target: int, *names: str) -> None:
        """Grant permissions. Like `deny`, this replaces the target's earlier overwrite."""
        self.set_overwrite(channel, target, Overwrite(allow=permissions.named(*names)))

    def set_overwrite(self, channel_id: int, target: int, overwrite: Overwrite | None) -> None:
        guild, channel = self._find(channel_id)
        if channel.parent:
            raise ValueError("A thread has no overwrites of its own")
        if overwrite:
            channel.overwrites[target] = overwrite
        else:
            channel.overwrites.pop(target, None)
        self._tell(guild, "CHANNEL_UPDATE", payloads.channel(self._world, channel))

    def _add(self, guild: Guild, channel: Channel) -> Channel:
        guild.channels[channel.id] = self._world.channels[channel.id] = channel
        return channel

    def _find(self, id: int) -> tuple[Guild, Channel]:
        channel = self._world.channels[id]
        assert channel.guild
        return channel.guild, channel

    def _tell(self, guild: Guild, event: str, data: Json) -> None:
        if guild.has_bot:
            self._gateway.dispatch(event, data)

    def _tell_of_thread(self, thread: Channel, event: str, **extra: object) -> None:
        if permissions.can_see(thread, BOT_USER):
            self._gateway.dispatch(event, payloads.channel(self._world, thread) | extra)
