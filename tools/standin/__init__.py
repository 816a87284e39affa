"""A stand-in for Discord, REST and gateway, that a real bot talks to over loopback sockets.

    async with FakeDiscord() as fake:
        (channel,) = fake.add_guild()
        bot = await fake.spawn("bot.py")            # or spawn("-m", "package")
        reply = await fake.slash(channel, 7, "jaipur take", card="gold")
        await fake.click(reply.message, 7, custom_id)
        fake.admin.deny(channel, BOT_USER, "attach_files")
        bot.kill()                                  # messages survive; spawn again

Like Discord, it delays every call, keeps a global limit and a bucket for each route and channel, and
throttles edits of old messages. `FakeDiscord(harsh=False)` does none of that. Faults come from the `before`
and `after` hooks, and from these:

    block = fake.rate_limits.impose(12)                     # a global 429; see block.refused
    fake.rate_limits.impose(1336, buckets.EDIT, channel)    # one route's
    await fake.gateway.drop(silent_for=2)                   # the bot resumes, and is told what it missed
    await fake.gateway.drop(resumable=False)
    await fake.outage(600)

Not modelled: delays on the gateway, modals and several shards.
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
