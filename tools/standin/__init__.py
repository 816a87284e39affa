"""A stand-in for Discord, REST and gateway, that a real bot talks to over loopback sockets.

    async with FakeDiscord() as fake:
        (channel,) = fake.add_guild()
        bot = await fake.spawn("bot.py")            # or spawn("-m", "package")
        reply = await fake.slash(channel, 7, "jaipur take", card="gold")
        await fake.click(reply.message, 7, "mv:0")
        fake.admin.deny(channel, BOT_USER, "attach_files")
        bot.kill()                                  # messages survive; spawn again

Faults come from the `before` and `after` hooks, and `global_limit` gives Discord's 429s.
Not modelled: per-route buckets, network delays, RESUME, modals and several shards.
"""

from tools.standin.fake import FakeDiscord
from tools.standin.interactions import Interaction
from tools.standin.protocol import BOT_USER, EPHEMERAL, LOADING, V2, ApiError, Call, Clock, Dropped, Json

__all__ = [
    "BOT_USER",
    "EPHEMERAL",
    "LOADING",
    "V2",
    "ApiError",
    "Call",
    "Clock",
    "Dropped",
    "FakeDiscord",
    "Interaction",
    "Json",
]
