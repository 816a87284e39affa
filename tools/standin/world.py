"""Users, servers and channels, as plain data.

A test need not introduce anyone: a user exists once their id is used, and becomes an ordinary member of a
server by acting or being named there. A user's DM channel has the user's id.
"""

import itertools
from dataclasses import dataclass, field

from tools.standin.protocol import BOT_USER, ChannelType, Clock, Refused

DISCORD_EPOCH_MS = 1_420_070_400_000
SEQUENCE_BITS = 22


@dataclass
class User:
    id: int
    username: str
    global_name: str | None = None
    locale: str = "en-US"
    bot: bool = False


@dataclass
class Role:
    id: int
    name: str
    permissions: int


@dataclass
class Member:
    user: User
    nick: str | None = None
    roles: list[Role] = field(default_factory=list)


@dataclass
class Overwrite:
    allow: int = 0
    deny: int = 0


@dataclass
class Guild:
    id: int
    everyone: Role
    moderators: Role
    bot_role: Role
    name: str = "guild"
    members: dict[int, Member] = field(default_factory=dict)
    departed: set[int] = field(default_factory=set)
    channels: dict[int, Channel] = field(default_factory=dict, repr=False)  # threads included

    @property
    def roles(self) -> list[Role]:
        return [self.everyone, self.bot_role, self.moderators]

    @property
    def has_bot(self) -> bool:
        return BOT_USER in self.members


@dataclass
class Channel:
    id: int
    type: ChannelType
    guild: Guild | None = None
    name: str = ""
    overwrites: dict[int, Overwrite] = field(default_factory=dict)  # by role or user
    last_message: str | None = None
    # The rest is for threads.
    parent: Channel | None = None
    owner: int = 0
    members: set[int] = field(default_factory=set)
    archived: bool = False
    locked: bool = False


@dataclass
class Emoji:
    name: str
    image: bytes


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.users = {BOT_USER: User(BOT_USER, "durbar", bot=True)}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}  # those of servers
        self.deleted_channels: set[int] = set()
        self.closed_dms: set[int] = set()  # by user
        self.emoji: dict[int, Emoji] = {}  # the application's own
        self._sequence = itertools.count(1)

    def new_id(self) -> int:
        """A snowflake, which tells the time at which it was made."""
        milliseconds = int(self.clock.wall() * 1000) - DISCORD_EPOCH_MS
        return milliseconds << SEQUENCE_BITS | next(self._sequence) % (1 << SEQUENCE_BITS)

    def add_emoji(self, name: str, image: bytes = b"") -> int:
        id = self.new_id()
        self.emoji[id] = Emoji(name, image)
        return id

    def user(self, id: int) -> User:
        if id not in self.users:
            self.users[id] = User(id, f"user{id}")
        return self.users[id]

    def member(self, guild: Guild, user: int) -> Member | None:
        """None for someone who has left. Anyone new to the server joins it."""
        if user not in guild.members and user not in guild.departed:
            guild.members[user] = Member(self.user(user))
        return guild.members.get(user)

    def channel(self, id: int) -> Channel:
        if id in self.deleted_channels:
            raise Refused.UNKNOWN_CHANNEL.error()
        return self.channels.get(id) or Channel(id, ChannelType.DM)

    def is_dm(self, channel: int) -> bool:
        return channel not in self.channels and channel not in self.deleted_channels

    def shares_a_server(self, user: int) -> bool:
        """Whether the bot does with this user. Someone never seen on any server is taken to."""
        known = [guild for guild in self.guilds.values() if user in guild.members or user in guild.departed]
        return not known or any(guild.has_bot and user in guild.members for guild in known)
