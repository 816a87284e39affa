"""Who may do what in a channel, worked out in Discord's order: roles, then overwrites."""

from discord import Permissions

from tools.standin.protocol import BOT_USER, OWNER_USER, ChannelType, Refused
from tools.standin.world import Channel, Guild, Overwrite


def named(*names: str) -> int:
    """The bits of permissions that are named as in discord.py."""
    return Permissions(**dict.fromkeys(names, True)).value


ALL = Permissions.all().value
ADMINISTRATOR = named("administrator")
VIEW = named("view_channel")
SEND = named("send_messages")
SEND_IN_THREADS = named("send_messages_in_threads")
ATTACH = named("attach_files")
READ_HISTORY = named("read_message_history")
MANAGE_MESSAGES = named("manage_messages")
MANAGE_THREADS = named("manage_threads")
USE_COMMANDS = named("use_application_commands")
CREATE_THREADS = {
    ChannelType.PUBLIC_THREAD: named("create_public_threads"),
    ChannelType.PRIVATE_THREAD: named("create_private_threads"),
}

OF_THE_BOT = VIEW | SEND | SEND_IN_THREADS | ATTACH | CREATE_THREADS[ChannelType.PUBLIC_THREAD]
OF_EVERYONE = OF_THE_BOT | READ_HISTORY | USE_COMMANDS | CREATE_THREADS[ChannelType.PRIVATE_THREAD]
OF_MODERATORS = named("manage_guild")
IN_A_DM = named("attach_files", "embed_links", "mention_everyone", "use_external_emojis")


def held(channel: Channel, user: int) -> int:
    """A thread has its parent's permissions. A bot that is not on the server is told those of @everyone."""
    guild = channel.guild
    if guild is None:
        return IN_A_DM
    roles = guild.members[user].roles if user in guild.members else []
    bits = guild.everyone.permissions
    for role in roles:
        bits |= role.permissions
    if bits & ADMINISTRATOR or user == OWNER_USER:
        return ALL
    if overwrites := (channel.parent or channel).overwrites:
        for targets in ([guild.id], [role.id for role in roles], [user]):
            bits = _overwritten(bits, [overwrites[id] for id in targets if id in overwrites])
    return bits if bits & VIEW else _server_wide(bits)


def can_see(channel: Channel, user: int) -> bool:
    if channel.guild is None:
        return user in (channel.id, BOT_USER)
    bits = held(channel, user)
    if user not in channel.guild.members or not bits & VIEW:
        return False
    return (
        channel.type != ChannelType.PRIVATE_THREAD or user in channel.members or bool(bits & MANAGE_THREADS)
    )


def require(channel: Channel, needed: int = 0) -> None:
    """Refuse a request of the bot's as Discord would."""
    if channel.guild is None:
        return
    if not can_see(channel, BOT_USER):
        raise Refused.MISSING_ACCESS.error()
    if needed & ~held(channel, BOT_USER):
        raise Refused.MISSING_PERMISSIONS.error()


def is_role(guild: Guild, id: int) -> bool:
    return any(role.id == id for role in guild.roles)


def _overwritten(bits: int, overwrites: list[Overwrite]) -> int:
    """Among overwrites of one rank, allowing wins over denying."""
    for overwrite in overwrites:
        bits &= ~overwrite.deny
    for overwrite in overwrites:
        bits |= overwrite.allow
    return bits


def _server_wide(bits: int) -> int:
    """Without View Channel, every other permission in that channel is lost too."""
    return bits & ~Permissions.all_channel().value
