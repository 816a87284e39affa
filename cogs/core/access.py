"""Who may see a table, be heard in its channel, or moderate it."""

import discord

from cogs.core.api import DiscordApi
from cogs.core.errors import ApiError, Code
from cogs.core.reply import Reply
from data.model.table import Table
from data.store.rows import UnknownTable
from rules.game import Refusal


def is_in_channel_of(reply: Reply, table: Table) -> bool:
    return bool(table.channel) and reply.channel == table.channel


def visible(reply: Reply, table: Table) -> Table:
    """A table shows itself to its players, and to whoever acts in its channel."""
    if table.seat_of(reply.user) is None and not is_in_channel_of(reply, table):
        raise UnknownTable
    return table


def in_view(reply: Reply, table: Table) -> Table:
    """Like `visible`, but it is enough to be able to see the table's channel."""
    if table.guild == reply.guild and can_see_table(reply.interaction, table.channel, table.parent):
        return table
    return visible(reply, table)


def can_see_table(interaction: discord.Interaction, channel: int, parent: int) -> bool:
    """Whoever sees a channel sees its public threads, also the archived ones, which are not cached."""
    return bool(channel) and can_see_channel(interaction, parent or channel)


def may_take_part(member: discord.Member, table: Table) -> bool:
    channel = member.guild.get_channel_or_thread(table.parent or table.channel)
    return bool(channel and channel.permissions_for(member).view_channel) and not member.is_timed_out()


async def member_at(reply: Reply, table: Table, api: DiscordApi) -> discord.abc.User:
    """The person as the table's server knows them, with their nickname there.

    Someone who acts from elsewhere is refused if they have been shut out of the table's channel.
    """
    if not table.channel or is_in_channel_of(reply, table):
        return reply.interaction.user
    guild = reply.interaction.client.get_guild(table.guild)
    if not guild:
        raise Refusal("not-a-member")
    try:
        member = await api.member(guild, reply.user)
    except ApiError as error:
        raise Refusal("not-a-member" if error.code == Code.UNKNOWN_MEMBER else "member-unchecked") from None
    # An archived private thread is not cached. Its board still works for those who can see it.
    if not guild.get_channel_or_thread(table.parent or table.channel):
        raise Refusal("member-unchecked")
    if not may_take_part(member, table):
        raise Refusal("not-a-member")
    return member


def is_moderator(interaction: discord.Interaction) -> bool:
    held = interaction.permissions
    return bool(interaction.guild_id) and (held.manage_guild or held.administrator)


def require_moderator(reply: Reply) -> None:
    """A server may have opened the moderators' commands to others, so Discord's own check is not enough."""
    if not is_moderator(reply.interaction):
        raise Refusal("moderators-only")


def can_see_channel(interaction: discord.Interaction, id: int) -> bool:
    """Managing a server does not open its private channels, whose names may be private too."""
    if id == interaction.channel_id:
        return True
    member, channel = interaction.user, interaction.guild and interaction.guild.get_channel_or_thread(id)
    if not channel or not isinstance(member, discord.Member):
        return False
    held = channel.permissions_for(member)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return held.view_channel and (held.manage_threads or not private)
