"""A table at one moment, in one language: the parts that its board and panels share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cogs.hosted import Hosted, Names
from cogs.screens.names import Name, seat_names
from cogs.tap import Tap
from cogs.wire.screen import Button, Option, Picture, Row, Screen, Select, Style, lines
from data import acts
from data.clock import Moment
from data.ratings import RATED_GAMES_A_DAY
from data.standings import forfeit_of, standings
from data.table import Report, Table
from render.catalogue import Say
from render.text import clipped, escaped


@dataclass
class Scene:
    game: Hosted
    table: Table
    say: Say
    now: Moment

    @cached_property
    def _names(self) -> list[Name]:
        return seat_names(self.table, self.say)

    @cached_property
    def names(self) -> Names:
        """As pictures and labels show them."""
        return tuple(name.full for name in self._names)

    @cached_property
    def written(self) -> Names:
        """As a message's text shows them."""
        return tuple(map(escaped, self.names))

    @cached_property
    def spoken(self) -> Names:
        """As alt text gives them."""
        return tuple(name.short for name in self._names)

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
        return standings(self.table).winners if self.table.ending else None

    def movers(self, report: Report) -> Names:
        """The written names, but for those whose move the computer made."""
        return tuple(
            self.say("stand-in-name", name=name) if seat in report.stand_ins else name
            for seat, name in enumerate(self.written)
        )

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
        reports = self.table.recent[-many:] if many else ()
        return [self.game.telling.event(one.event, view, self.movers(one), self.say) for one in reports]

    def standing(self, view: Any, seat: int | None = None) -> str:
        """Who is awaited and until when, or how it ended. Names nobody in a ballot until time is up."""
        table, say = self.table, self.say
        if table.ending:
            return self.outcome
        notes = [
            say(f"seat-{forfeit}", name=name)
            for name, forfeit in zip(self.written, map(forfeit_of, table.seats), strict=True)
            if forfeit
        ]
        if table.excluded:
            notes.append(say("unrated-repeated", games=RATED_GAMES_A_DAY))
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
        return lines(*notes, turn, clock)

    @property
    def outcome(self) -> str:
        table, say = self.table, self.say
        result = standings(table)
        cause = "away" if table.ending == "claimed" else "resigned"
        gave_up = [seat for seat, forfeit in enumerate(result.forfeits) if forfeit == cause]
        parts = []
        if table.ending != "played":
            parts.append(say(f"ended-{table.ending}", names=self.bold(gave_up)))
        if result.unrated == "voided":
            parts.append(say("ended-voided"))
        if result.winners:
            parts.append(say("winners", names=self.bold(result.winners), count=len(result.winners)))
        return lines(*parts)


def timestamp(time: float) -> str:
    return f"<t:{int(time)}:R>"
