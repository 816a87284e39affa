"""A Discord server with the bot on it: its members, channels and messages, its time, and its faults."""

import asyncio
import math

from tests.support.host import Host
from tests.support.message import Message
from tests.support.player import Player
from tests.support.traffic import STEP_SECONDS, Refusal, Traffic
from tools.standin import BOT_USER

NAMES = ("Asha", "Borys", "Chie", "Dev", "Emi", "Fedir")

# The bot counts as idle when it has made no request for this long.
IDLE_SECONDS = 0.06  # A job that wants to run again at once sleeps a little less.
HARSH_IDLE_SECONDS = 6  # A channel's rate limit holds a request back a little less.


class DiscordServer:
    """Things happen in `channel` and on its server, unless another channel is named. A test may set it."""

    def __init__(self, simulation):
        self.fake = simulation.fake
        self.host = Host(simulation)
        self.database = self.host.database
        self._admin, self._world = self.fake.admin, self.fake.world
        self._traffic = Traffic(self.fake)
        self.players = []
        self.durbar = Player(self, self._world.user(BOT_USER))  # to name it in an option, or to deny it
        self.channel = self.add_guild("Home")

    @property
    def bot(self):
        return self.host.bot

    @property
    def harsh(self):
        return self.fake.harsh

    # Time

    async def settle(self):
        """Wait until the bot is idle. Unless Discord is harsh, that is too short for its timers to fire."""
        await self._traffic.wait_for_lull(HARSH_IDLE_SECONDS if self.harsh else IDLE_SECONDS)

    async def after_action(self):
        """Where Discord is harsh, people act again without waiting for the bot to catch up."""
        if not self.harsh:
            await self.settle()

    async def wait(self, seconds):
        if self.harsh:
            await asyncio.sleep(seconds)
        else:
            await asyncio.sleep(seconds - STEP_SECONDS)  # Settling takes the last step.
            await self.settle()

    async def restart(self, down=0, meanwhile=None):
        """A crash, and a new start after `down` seconds."""
        await self.host.crash()
        await asyncio.sleep(down)
        if meanwhile:
            meanwhile()
        await self.host.start()
        await self.after_action()

    # Members

    def member(self, name=None, locale="en-US", moderator=False, *, nick=None, global_name=None, bot=False):
        """A new person. They join any other server by acting there."""
        user = self._world.user(self._world.new_id())
        user.username = name or self._next_name()
        user.global_name, user.locale, user.bot = global_name, locale, bot
        self._admin.add_member(self.guild.id, user.id, nick, moderator=moderator)
        self.players.append(Player(self, user))
        return self.players[-1]

    def members(self, count, **options):
        return [self.member(**options) for _ in range(count)]

    def remove_member(self, player):
        self._admin.remove_member(self.guild.id, player.id)

    async def remove_bot(self):
        self._admin.remove_bot(self.guild.id)
        await self.after_action()

    # Servers, channels and threads

    @property
    def guild(self):
        return self.channel.guild

    def add_guild(self, name):
        """Another server with the bot on it. Gives its one channel."""
        (id,) = self._admin.add_guild(name=name, with_bot=False)
        channel = self._world.channels[id]
        channel.name = "games"
        self._admin.add_bot(channel.guild.id)
        return channel

    def add_channel(self, name):
        return self._world.channels[self._admin.add_channel(self.guild.id, name)]

    def add_thread(self, owner, private=False):
        return self._world.channels[self._admin.add_thread(self.channel.id, owner.id, private=private)]

    @property
    def threads(self):
        return [one for one in self.guild.channels.values() if one.parent is self.channel]

    async def delete_channel(self, channel=None):
        self._admin.delete_channel((channel or self.channel).id)
        await self.after_action()

    async def deny(self, player, *permissions, channel=None):
        """Permissions are named as in discord.py. This replaces what was denied or allowed before."""
        self._admin.deny((channel or self.channel).id, player.id, *permissions)
        await self.after_action()

    async def allow(self, player, *permissions, channel=None):
        self._admin.allow((channel or self.channel).id, player.id, *permissions)
        await self.after_action()

    async def hide_channel_from(self, player, channel=None):
        await self.deny(player, "view_channel", channel=channel)

    # Messages

    def messages(self, channel=None, viewer=None):
        """Oldest first, with the private ones of the viewer."""
        seen = self.fake.seen_by((channel or self.channel).id, viewer and viewer.id)
        return [self.message(one["id"]) for one in seen]

    def message(self, id):
        """None if it has been deleted."""
        id = str(id)
        if id not in self.fake.messages:
            return None
        return Message(self.fake.messages[id], self.fake.files.get(id, {}))

    def delete_message(self, message):
        """The bot is not told, since it has no intent for messages."""
        self.fake.delete(message.json)

    # The bot's requests, and Discord's faults

    @property
    def calls(self):
        return self.fake.calls

    def counted_calls(self):
        """Those about channels and users, which count against the global limit. Logging in is left out."""
        calls = [call for call in self.calls if call.path.startswith(("/channels", "/users"))]
        return [call for call in calls if call.path != "/users/@me"]

    def calls_to(self, channel):
        return [call for call in self.calls if call.path.startswith(f"/channels/{channel.id}")]

    def refuse(self, method, path, *, status=403, code=0, times=math.inf):
        """Answer matching requests with an error. `*` is a wildcard in the method and in the path."""
        self._traffic.refusals.append(Refusal(method, path, status, code, times))

    def refuse_messages(self, method, *, channel=None, **error):
        """Like `refuse`, for the messages of one channel."""
        self.refuse(method, f"/channels/{(channel or self.channel).id}/messages*", **error)

    def stop_refusing(self):
        self._traffic.refusals.clear()

    async def drop_connection(self, silent_for=0, resumable=True):
        """The gateway delivers nothing for so many seconds, and then breaks. The bot comes back by itself."""
        await self.fake.gateway.drop(silent_for, resumable=resumable)
        await self.after_action()

    async def deliver_again(self, interaction):
        """Discord sometimes sends an event twice."""
        await self.fake.repeat(interaction)
        await self.after_action()

    def _next_name(self):
        lap, place = divmod(len(self.players), len(NAMES))
        return f"{NAMES[place]}{lap}" if lap else NAMES[place]
