"""Whether someone who acts from a DM, or from another channel, may still be heard in a table's channel."""

import discord

from cogs.reply import Reply
from cogs.wire.calls import Calls, Code, Failed
from data.table import Table
from rules.game import Refusal


async def member_at(reply: Reply, table: Table, calls: Calls) -> discord.abc.User:
    """The person as the table's server knows them, with their nickname there."""
    if not table.channel or reply.channel == table.channel:
        return reply.interaction.user
    guild = reply.interaction.client.get_guild(table.guild)
    if not guild:
        raise Refusal("not-a-member")
    try:
        member = await calls.member(guild, reply.user)
    except Failed as failure:
        raise Refusal("not-a-member" if failure.code == Code.UNKNOWN_MEMBER else "member-unchecked") from None
    # An archived thread is not in the cache. Its board still works for those who can see it.
    channel = guild.get_channel_or_thread(table.channel)
    if not channel:
        raise Refusal("member-unchecked")
    if member.is_timed_out() or not channel.permissions_for(member).view_channel:
        raise Refusal("not-a-member")
    return member
