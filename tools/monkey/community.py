"""The monkey's people, and the two servers on which they meet."""

import itertools
import re
from dataclasses import dataclass
from random import Random

from tools.standin import FakeDiscord, permissions
from tools.standin.world import Channel

PEOPLE = 8
MAIN_CHANNELS = 3
LOCALES = ("en-US", "en-US", "en-GB", "ja", "ja", "uk", "uk", "de")
USER_IDS = range(10**17, 10**18)
TAG = re.compile(r"qz\d{3}k")
ODD_NAMES = (
    "Bob",
    "Bob (2)",
    "**b**_i_`c`||s||",
    "@everyone <@0> <#2>",
    "[x](https://a.b) a.gg/x",
    "# h",
    "1. x",
    "{ $name }",
    "back\\slash\\",
    "محمد عبد",
    "می\u200cخواهم",
    "\u202eabc",
    "प्रिया",
    "김민준",
    "李小龙",
    "สมชาย",
    "😀🎲👩\u200d🚀",
    "Z\u0351\u036b\u0343a\u0300\u0301",
    "Ｗ" * 25,
    "@" * 25,
    "_" * 25,
    "😀" * 25,
)


@dataclass
class Person:
    id: int
    tag: str  # is part of each of their names and of nobody else's, so it finds them in any text
    nickname: str
    moderator: bool
    asked_to_be_forgotten: bool = False


class Community:
    def __init__(self, fake: FakeDiscord, rng: Random) -> None:
        self._fake, self._rng = fake, rng
        self._numbers = itertools.count(1)
        self.main = fake.guild_of(fake.add_guild(MAIN_CHANNELS)[0])
        self.side = fake.guild_of(fake.add_guild()[0])  # about half of the people are on this one too
        self.people: list[Person] = []  # without those who have been forgotten
        self.everyone: dict[int, Person] = {}
        self.other_bot = rng.choice(USER_IDS)
        fake.world.user(self.other_bot).bot = True
        for number in range(PEOPLE):
            self._welcome(moderator=number == 0)

    def replace(self, person: Person) -> None:
        """They never act again, and a newcomer takes their place."""
        self.people.remove(person)
        self._welcome(person.moderator)

    def join(self, person: Person, guild: int) -> None:
        self._fake.admin.add_member(guild, person.id, person.nickname, moderator=person.moderator)

    def among(self, users: list[int] | tuple[int, ...]) -> list[Person]:
        """Those of these users who still act."""
        return [person for person in self.people if person.id in users]

    @property
    def moderator(self) -> Person:
        return next(person for person in self.people if person.moderator)

    def channels(self) -> list[Channel]:
        """Of both servers, threads included."""
        return list(self._fake.world.channels.values())

    def channels_of(self, person: Person) -> list[Channel]:
        return [channel for channel in self.channels() if permissions.can_see(channel, person.id)]

    def can_see(self, person: Person, channel: int) -> bool:
        found = self._fake.world.channels.get(channel)
        return permissions.can_see(found, person.id) if found else channel == person.id

    def _welcome(self, moderator: bool) -> None:
        rng, tag = self._rng, f"qz{next(self._numbers):03}k"
        odd = rng.choice(ODD_NAMES)
        person = Person(rng.choice(USER_IDS), tag, rng.choice((tag + odd, odd + tag)), moderator)
        user = self._fake.world.user(person.id)
        user.username, user.global_name, user.locale = tag, f"Global {tag}", rng.choice(LOCALES)
        self.people.append(person)
        self.everyone[person.id] = person
        self.join(person, self.main)
        if moderator or rng.random() < 0.5:
            self.join(person, self.side)
        else:
            self._fake.admin.remove_member(self.side, person.id)
