"""The bot's messages as people see them: who can, what they say, and what can be tapped."""

import re
from collections import defaultdict, deque
from dataclasses import dataclass, field
from random import Random

from tools.monkey.community import Community, Person
from tools.simulation.adapter import picture_facts
from tools.simulation.facts import PictureFacts
from tools.standin import V2, FakeDiscord, Json, messages

# Messages outlive releases, so the format of a button's id is fixed.
BUTTON_ID = re.compile(r"(?P<verb>[a-z-]+):(?P<table>\d+):(?P<turn>\d+):(?P<text>.*)")
IN_VIEW = 12  # a person looks at so many of a channel's newest messages
OLD_COPIES = 300


@dataclass(frozen=True)
class Control:
    """A button, a select, or one option of a select whose values are buttons' ids."""

    component: Json = field(repr=False)
    verb: str
    table: int = 0
    turn: int = 0
    text: str = ""
    option: str | None = None

    @property
    def is_button(self) -> bool:
        return bool(self.component["type"] == messages.BUTTON)

    def pick_values(self, rng: Random, members: list[int]) -> list[str] | None:
        if self.is_button:
            return None
        if self.option:
            return [self.option]
        count = rng.randint(self.component["min_values"], self.component["max_values"])
        if self.component["type"] == messages.USER_SELECT:
            return [str(id) for id in rng.sample(members, count)]
        return [option["value"] for option in rng.sample(self.component["options"], count)]


@dataclass(frozen=True)
class Screen:
    """One message, as it was at one moment."""

    message: Json = field(repr=False)
    channel: int
    viewer: int | None  # None if it is public
    new: bool  # and not an edit
    text: str
    alt: str
    controls: list[Control]
    pictures: list[PictureFacts]

    @property
    def id(self) -> str:
        return str(self.message["id"])

    @property
    def plain(self) -> bool:
        return not self.message["flags"] & V2

    @property
    def verbs(self) -> set[str]:
        return {control.verb for control in self.controls}

    @property
    def table(self) -> int:
        """The one that its buttons belong to, or 0."""
        return table_of(self.controls)

    def __str__(self) -> str:
        audience = "public" if self.viewer is None else "private"
        return f"{audience} message {self.id} in {self.channel}: {self.text[:300]!r}"


class Screens:
    def __init__(self, fake: FakeDiscord, community: Community) -> None:
        self._fake, self._community = fake, community
        self._latest: dict[str, Screen] = {}
        self._by_table = defaultdict[int, dict[str, None]](dict)  # message ids, the last written last
        self._old = deque[Screen](maxlen=OLD_COPIES)

    def read(self, message: Json) -> Screen:
        """Take note of a message that has just been written."""
        id, channel = message["id"], int(message["channel_id"])
        earlier, files = self._latest.get(id), self._fake.files.get(id, {})
        screen = self._latest[id] = Screen(
            message=dict(message),
            channel=channel,
            viewer=channel if self._fake.world.is_dm(channel) else self._fake.owners.get(id),
            new=earlier is None,
            text=messages.text(message),
            alt=messages.alt(message),
            controls=controls_of(message),
            pictures=[picture_facts(file) for name, file in files.items() if name.endswith(".png")],
        )
        if earlier and earlier.controls:
            self._old.append(earlier)
        if screen.table:
            self._by_table[screen.table].pop(id, None)
            self._by_table[screen.table][id] = None
        return screen

    def current(self, id: str) -> Screen | None:
        return self._latest.get(id) if id in self._fake.messages else None

    def standing(self) -> list[Screen]:
        """Every message that is still there, and that is not ephemeral."""
        ids = [id for id in self._fake.messages if id not in self._fake.owners]
        return [self._latest[id] for id in ids if id in self._latest]

    def in_view(self, person: Person) -> list[Screen]:
        """The newest messages of their DM and of each of their channels."""
        found = []
        for channel in (person.id, *(one.id for one in self._community.channels_of(person))):
            seen = self._fake.seen_by(channel, person.id)[-IN_VIEW:]
            found += [self._latest[one["id"]] for one in seen if one["id"] in self._latest]
        return found

    def of_table(self, person: Person, table: int) -> list[Screen]:
        """The messages of one table that they can scroll to, the last written first."""
        screens = (self._latest[id] for id in reversed(self._by_table[table]))
        return [screen for screen in screens if self.can_see(person, screen)]

    def old_copies(self, person: Person) -> list[Screen]:
        """Messages as they were before an edit, which a slow device may still show."""
        return [screen for screen in self._old if self.can_see(person, screen)]

    def can_see(self, person: Person, screen: Screen) -> bool:
        theirs = screen.viewer in (None, person.id) and screen.id in self._fake.messages
        return theirs and self._community.can_see(person, screen.channel)


def controls_of(message: Json) -> list[Control]:
    found = []
    for component in messages.controls(message):
        values = [option["value"] for option in component.get("options", ())]
        if values and all(map(BUTTON_ID.fullmatch, values)):
            found += [_control(component, value, option=value) for value in values]
        elif "custom_id" in component:  # a link has none
            found.append(_control(component, component["custom_id"]))
    return found


def table_of(controls: list[Control]) -> int:
    """Menus are left out, because one may list several tables."""
    return next((control.table for control in controls if control.table and control.is_button), 0)


def _control(component: Json, id: str, option: str | None = None) -> Control:
    if parts := BUTTON_ID.fullmatch(id):
        return Control(
            component, parts["verb"], int(parts["table"]), int(parts["turn"]), parts["text"], option
        )
    return Control(component, verb=id.partition(":")[0])
