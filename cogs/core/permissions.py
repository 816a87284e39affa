"""The few permissions that Durbar needs."""

from collections.abc import Iterable

import discord

from cogs.core.api import DiscordApi
from cogs.core.reply import Reply
from render.catalogue import Say
from rules.game import Refusal

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
TO_OPEN_THREADS = ("create_public_threads", "send_messages_in_threads")
INVITE = discord.Permissions(**dict.fromkeys(IN_A_CHANNEL + TO_OPEN_THREADS, True))


def missing(interaction: discord.Interaction, also: Iterable[str] = ()) -> list[str]:
    """What the bot lacks to host a table where this interaction came from."""
    needed = IN_A_THREAD if isinstance(interaction.channel, discord.Thread) else IN_A_CHANNEL
    return lacking(interaction, (*needed, *also))


def lacking(interaction: discord.Interaction, wanted: Iterable[str]) -> list[str]:
    held = interaction.app_permissions
    return [name for name in wanted if not (held.administrator or getattr(held, name))]


def named(permissions: Iterable[str], say: Say) -> str:
    return say.listed([say(f"permission-{name.replace('_', '-')}") for name in permissions])


def require(reply: Reply, also: Iterable[str] = (), but: str = "") -> None:
    if names := [name for name in missing(reply.interaction, also) if name != but]:
        raise Refusal("missing-permissions", names=named(names, reply.say))


def require_membership(reply: Reply, api: DiscordApi) -> None:
    """The portal's default link adds an application's commands to a server, but not its bot."""
    if not api.is_on_server(reply.guild):
        raise Refusal("not-on-server", link=invite_link(reply.interaction.application_id))


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITE)
