"""Once the bot says that it has forgotten someone, their id and name are in no file and no public message."""

import math
from dataclasses import dataclass, field

from tools.monkey import bias
from tools.monkey.checks.base import Action, Check
from tools.monkey.checks.sentences import patterns
from tools.monkey.checks.winners import TROPHY
from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.monkey.screens import Screen
from tools.simulation.adapter import FORGOTTEN_SENTENCE
from tools.standin import Call, Interaction

# A message that was composed before the erasure may arrive this long after it, or longer if retried.
IN_FLIGHT_SECONDS, RETRIED_SECONDS = 1, 30


@dataclass
class Request:
    person: Person
    playing_in: list[int]  # the channels of the games that they had running when they asked
    came_back: bool = False  # they acted or were named after asking, which may rightly store them anew
    results_naming_them: list[Screen] = field(default_factory=list)
    done: float | None = None


class Forgetting(Check):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._requests: dict[int, Request] = {}  # each person's latest
        self._last_429 = -math.inf

    def on_action(self, action: Action, it: Interaction) -> None:
        person = action.person
        for user in (person.id, *action.named):
            if user in self._requests:
                self._requests[user].came_back = True
        if action.verb == bias.FORGET:
            person.asked_to_be_forgotten = True
            running = [table for table in self.bot.open_tables() if table.phase == "running"]
            self._requests[person.id] = Request(
                person, [one.channel for one in running if person.id in one.users]
            )

    def on_answer(self, call: Call) -> None:
        if call.rate_limited:
            self._last_429 = self.context.loop.true_time()

    def on_screen(self, screen: Screen) -> None:
        if screen.viewer is None:
            for request in self._requests.values():
                if not request.came_back and _is_named(request.person, screen):
                    self._on_named(request, screen)
        elif (asked := self._requests.get(screen.viewer)) and not asked.done and _says_done(screen):
            self._on_done(asked)

    def at_end(self) -> None:
        for request in self._requests.values():
            if request.done and not request.came_back:
                self._search_files(request.person)

    def _on_done(self, request: Request) -> None:
        request.done = self.context.loop.true_time()
        self.journal.note(f"{request.person.tag} is told that they are forgotten")
        # Whoever came back may sit at a new table, so they have to go on playing.
        if not request.came_back:
            self.context.community.replace(request.person)
            self.checked("people forgotten")
            self._search_files(request.person)
            for screen in request.results_naming_them:
                self.journal.fail(
                    "a forgotten person is named in the result", f"{request.person.tag}: {screen}"
                )

    def _on_named(self, request: Request, screen: Screen) -> None:
        if request.done is None:
            if screen.new and TROPHY in screen.text and screen.channel in request.playing_in:
                request.results_naming_them.append(screen)
            return
        may_be_retried = max(self.context.storms.until, self._last_429) > request.done - RETRIED_SECONDS
        grace = RETRIED_SECONDS if may_be_retried else IN_FLIGHT_SECONDS
        if self.context.loop.true_time() > request.done + grace:
            self.journal.fail("a forgotten person is named in public", f"{request.person.tag}: {screen}")

    def _search_files(self, person: Person) -> None:
        traces = {
            "name": person.tag.encode(),
            "id as text": str(person.id).encode(),
            "id as a number": person.id.to_bytes(8),
            "id as a row's key": _sqlite_varint(person.id),
        }
        for path in self.bot.files():
            content = path.read_bytes()
            if found := [what for what, trace in traces.items() if trace in content]:
                self.journal.fail(
                    "a forgotten person is in a database file", f"{person.tag}: {found} in {path.name}"
                )


def _is_named(person: Person, screen: Screen) -> bool:
    drawn = [name for picture in screen.pictures for name in picture.names]
    shown = "\n".join([screen.text, screen.alt, *drawn])
    return person.tag in shown or str(person.id) in shown


def _says_done(screen: Screen) -> bool:
    return any(pattern.search(screen.text) for pattern in patterns(FORGOTTEN_SENTENCE))


def _sqlite_varint(number: int) -> bytes:
    """The nine-byte form, which holds seven bits in each of the first eight bytes and eight in the last."""
    more_follow, seven_bits = 0x80, 0x7F
    leading = [more_follow | (number >> shift) & seven_bits for shift in range(57, 7, -7)]
    return bytes([*leading, number & 0xFF])
