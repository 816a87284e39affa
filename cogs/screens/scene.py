"""A table at one moment, in one language: the parts that its board and panels share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, repeat
from typing import Any

from cogs.hosted import Hosted, Names
from cogs.tap import Tap
from cogs.wire.screen import Button, Option, Picture, Row, Screen, Select, Style, lines
from data import acts
from data.clock import Moment
from data.lobby import count_computers
from data.table import Table
from render.catalogue import Say
from render.text import clipped, escaped

ALT_NAMES = 96  # characters for all: six full names would push the position out of the alt text


@dataclass
class Scene:
    game: Hosted
    table: Table
    say: Say
    now: Moment

    @cached_property
    def names(self) -> Names:
        """As pictures and labels show them. No two are alike."""
        seats, say = self.table.seats, self.say
        numbers = count(1) if count_computers(self.table) > 1 else repeat(0)
        names = [
            say("computer-name", level=seat.level, number=next(numbers))
            if seat.level
            else seat.name or say("nameless")
            for seat in seats
        ]
        return tuple(
            f"{name} ({names[: index + 1].count(name)})" if name in names[:index] else name
            for index, name in enumerate(names)
        )

    @cached_property
    def written(self) -> Names:
        """As a message's text shows them."""
        return tuple(map(escaped, self.names))

    @cached_property
    def spoken(self) -> Names:
        """As alt text gives them."""
        return tuple(clipped(name, ALT_NAMES // len(self.names)) for name in self.names)

    @property
    def title(self) -> str:
        return self.say(f"game-{self.table.game.name}")

    @property
    def label(self) -> str:
        """The table in a menu."""
        return clipped(f"{self.title}: {self.say('list-comma').join(self.spoken)}", 100)

    @property
    def place(self) -> str:
        return f"<#{self.table.channel}>" if self.table.channel else ""

    @property
    def winners(self) -> tuple[int, ...] | None:
        ending = self.table.ending
        return tuple(seat for seat, place in enumerate(ending.places) if place == 1) if ending else None

    def screen(self, head: str, picture: Picture | None, body: str, rows: Sequence[Row] = ()) -> Screen:
        return Screen(head, picture, body, rows, self.game.accent)

    def bold(self, seats: Iterable[int]) -> str:
        return self.say.listed([f"**{self.written[seat]}**" for seat in seats])

    def button(self, verb: str, style: Style = Style.PLAIN, emoji: str = "", turn: int = 0) -> Button:
        return Button(self.say(f"button-{verb}"), Tap(verb, self.table.id, turn), style, emoji)

    def menu(self, *verbs: str) -> Select:
        options = [Option(self.say(f"button-{verb}"), Tap(verb, self.table.id).id) for verb in verbs]
        return Select(self.say("menu-more"), options)

    @property
    def rules_button(self) -> Button:
        return Button(self.say("button-rules"), Tap("rules", text=self.table.game.name), emoji="📖")

    @property
    def after_buttons(self) -> list[Button]:
        return [
            self.button("rematch", Style.PRIMARY, "🔁"),
            self.button("replay", emoji="🎞️"),
            self.button("review", emoji="📈"),
        ]

    @property
    def late_buttons(self) -> list[Button]:
        return [
            self.button(kind, turn=self.table.waiting.turn) for kind in acts.choices(self.table, self.now)
        ]

    def position(self, view: Any) -> Picture:
        alt = lines(*self.game.telling.describe(view, self.spoken, self.say))
        return Picture(self.game.pictures.position, (view, self.names, self.winners, self.say), alt)

    def recent(self, view: Any, many: int) -> list[str]:
        events = self.table.recent[-many:] if many else ()
        return self.game.telling.recent(events, view, self.written, self.say)

    def standing(self, view: Any, seat: int | None = None) -> str:
        """Who is awaited and until when, or how it ended. Names nobody in a ballot until time is up."""
        table, say = self.table, self.say
        if table.ending:
            return self.outcome
        absent = [
            say("seat-resigned" if one.resigned else "seat-away", name=self.written[index])
            for index, one in enumerate(table.seats)
            if one.gone
        ]
        waiting = table.waiting
        if waiting.secret:
            turn = self.game.telling.ballot(view, say)
        elif seat in table.awaited:
            turn = say("your-turn")
        else:
            turn = say("their-turn", name=self.bold(waiting.seats))
        if late := table.late(self.now):
            clock = say("time-is-up", names=self.bold(late))
        else:
            deadline = table.deadline(self.now)
            clock = "" if deadline is None else say("deadline", when=timestamp(deadline))
        return lines(*absent, turn, clock)

    @property
    def outcome(self) -> str:
        table, say = self.table, self.say
        assert table.ending
        gone = [index for index, seat in enumerate(table.seats) if seat.gone]
        how = "" if table.ending.how == "played" else say(f"ended-{table.ending.how}", names=self.bold(gone))
        winners = self.winners or ()
        return lines(how, say("winners", names=self.bold(winners), count=len(winners)) if winners else "")


def timestamp(time: float) -> str:
    return f"<t:{int(time)}:R>"
