"""The few permissions that Durbar needs."""

import discord

from render.catalogue import Say
from rules.game import Refusal

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
INVITE = discord.Permissions(**dict.fromkeys(IN_A_CHANNEL + FOR_THREADS, True))


def missing(interaction: discord.Interaction, *also: str) -> list[str]:
    """Those that the bot lacks where this interaction came from."""
    needed = IN_A_THREAD if isinstance(interaction.channel, discord.Thread) else IN_A_CHANNEL
    held = interaction.app_permissions
    return [name for name in needed + also if not (held.administrator or getattr(held, name))]


def require(interaction: discord.Interaction, say: Say, *also: str, but: str = "") -> None:
    if lacking := [name for name in missing(interaction, *also) if name != but]:
        names = [say(f"permission-{name.replace('_', '-')}") for name in lacking]
        raise Refusal("missing-permissions", names=say.listed(names))
