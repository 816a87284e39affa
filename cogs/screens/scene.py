"""A table at one moment, in one language: the parts that its screens share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from cogs.core.screen import Button, Option, Picture, Row, Screen, Style, lines
from cogs.core.tap import Tap
from cogs.screens.game_ui import AnyGameUI, Winners
from cogs.screens.names import SeatNames, seat_names
from data.clock import Clock
from data.model import acts
from data.model.moment import Moment
from data.model.standings import RATED_GAMES_A_DAY, forfeit_of, standings
from data.model.table import Report, Table
from data.store.people import Person
from render.catalogue import Catalogue, Say
from render.game_text import Names
from render.user_text import clipped

LABEL_LIMIT = 100
CHANNEL_NAME_LIMIT = 60


@dataclass
class Scene:
    game: AnyGameUI
    table: Table
    say: Say
    now: Moment

    # Names

    @cached_property
    def names(self) -> SeatNames:
        return seat_names(self.table.seats, self.say, self.game.pictures.has_room)

    def movers(self, report: Report) -> Names:
        """The markdown names, but saying so where the computer made a person's move."""
        return self._with_stand_ins(self.names.markdown, report)

    def brief_movers(self, report: Report) -> Names:
        return self._with_stand_ins(self.names.brief, report)

    def _with_stand_ins(self, names: Names, report: Report) -> Names:
        return tuple(
            self.say("stand-in-name", name=name) if seat in report.stand_ins else name
            for seat, name in enumerate(names)
        )

    def bold(self, seats: Iterable[int]) -> str:
        return self.say.listed([f"**{self.names.markdown[seat]}**" for seat in seats])

    @property
    def title(self) -> str:
        game = self.say(f"game-{self.game.name}")
        return self.say("daily-title", game=game) if self.table.daily else game

    @property
    def label(self) -> str:
        """The game and its players, for a menu or a thread's name."""
        return clipped(f"{self.title}: {self.say('list-comma').join(self.names.short)}", LABEL_LIMIT)

    @property
    def channel_mention(self) -> str:
        return f"<#{self.table.channel}>" if self.table.channel else ""

    # Controls

    def screen(self, head: str, picture: Picture | None, body: str, rows: Sequence[Row] = ()) -> Screen:
        return Screen(head, picture, body, rows, self.game.accent)

    def button(self, verb: str, style: Style = Style.PLAIN, emoji: str = "", turn: int = 0) -> Button:
        """A button for this table. Its label is the sentence `button-verb`."""
        return Button(self.say(f"button-{verb}"), Tap(verb, self.table.id, turn), style, emoji)

    def as_option(self, tap: Tap, channel_name: str, lead: str = "") -> Option:
        """The table in a menu. Its channel and its last act tell it from others of the same players."""
        detail = f"{datetime.fromtimestamp(self.table.active.time, UTC):%Y-%m-%d %H:%M} UTC"
        if channel_name:
            detail = f"#{clipped(channel_name, CHANNEL_NAME_LIMIT)} · {detail}"
        detail = clipped(" · ".join(filter(None, (lead, detail))), LABEL_LIMIT)
        return Option(self.label, tap.id, self.game.emoji, detail=detail)

    @property
    def play_button(self) -> Button:
        return self.button("play", Style.PRIMARY, self.game.emoji)

    @property
    def rules_button(self) -> Button:
        return Button(self.say("button-rules"), Tap("rules", text=self.game.name))

    @property
    def review_buttons(self) -> list[Button]:
        return [self.button("review", emoji="📈")] if self.game.reviewer else []

    def round_review_button(self, round: int) -> Button:
        return self.button("review", emoji="📈", turn=round)

    @property
    def after_game_buttons(self) -> list[Button]:
        verb, emoji = ("daily-results", "📅") if self.table.daily else ("rematch", "🔁")
        return [
            self.button(verb, Style.PRIMARY, emoji),
            self.button("replay", emoji="🎞️"),
            *self.review_buttons,
        ]

    @property
    def remedy_buttons(self) -> list[Button]:
        """What the others may do about someone who is late."""
        return [
            self.button(kind, turn=self.table.waiting.turn) for kind in acts.remedies(self.table, self.now)
        ]

    # The game. Each of these is given a view, and never the state.

    def heading(self, view: object) -> str:
        if self.table.daily:
            return f"### {self.title}"
        return f"### {self.game.text.heading(view, self.say) or self.title}"

    def alt_text(self, view: object) -> str:
        return lines(*self.game.text.describe(view, self.names.short, self.say))

    def position(self, view: object) -> Picture:
        arguments = (view, self.names.drawn, self.winners, self.say)
        return Picture(self.game.pictures.position, arguments, self.alt_text(view))

    def recent(self, view: object, count: int) -> list[str]:
        reports = self.table.recent[-count:] if count else ()
        return [self.game.text.event(one.event, view, self.movers(one), self.say) for one in reports]

    def latest(self, view: object) -> str:
        if not self.table.recent:
            return ""
        report = self.table.recent[-1]
        return self.game.text.latest_event(report.event, view, self.brief_movers(report), self.say)

    @property
    def turning_point(self) -> Picture | None:
        """It takes the position's place until play goes on. Its alt text has the position too."""
        view = self.table.view(None)
        told = self.game.text.turning_point(view, self.names.short, self.say)
        if self.table.ending or not told:
            return None
        alt = self.alt_text(view)
        arguments = (view, self.names.drawn, self.say)
        return Picture(self.game.pictures.turning_point, arguments, alt if told in alt else lines(told, alt))

    def status(self, view: object, seat: int | None = None) -> str:
        """Who is awaited and until when, or how it ended. In a ballot nobody is named until time is up."""
        if self.table.ending:
            return self.outcome
        return lines(*self._notes(), self._whose_turn(view, seat), self._clock())

    @property
    def winners(self) -> Winners:
        return standings(self.table).winners if self.table.ending else None

    @property
    def outcome(self) -> str:
        table, say, result = self.table, self.say, standings(self.table)
        parts = []
        if table.ending != "played":
            cause = "away" if table.ending == "claimed" else "resigned"
            gave_up = [seat for seat, forfeit in enumerate(result.forfeits) if forfeit == cause]
            key = "ended-forfeited" if table.cup and cause == "away" else f"ended-{table.ending}"
            parts.append(say(key, names=self.bold(gave_up)))
        if result.unrated == "voided":
            parts.append(say("ended-voided"))
        if result.winners:
            parts.append(say("winners", names=self.bold(result.winners), count=len(result.winners)))
        return lines(*parts)

    def _notes(self) -> list[str]:
        forfeits = zip(self.names.markdown, map(forfeit_of, self.table.seats), strict=True)
        notes = [self.say(f"seat-{forfeit}", name=name) for name, forfeit in forfeits if forfeit]
        if self.table.excluded == "repeated":
            notes.append(self.say("unrated-repeated", games=RATED_GAMES_A_DAY))
        if self.table.excluded == "helped":
            notes.append(self.say("unrated-helped"))
        return notes

    def _whose_turn(self, view: object, seat: int | None) -> str:
        waiting = self.table.waiting
        if waiting.secret:
            return self.game.text.ballot(view, self.say)
        if seat in self.table.awaited:
            return self.say("your-turn")
        return self.say("their-turn", name=self.bold(waiting.seats))

    def _clock(self) -> str:
        late = self.table.late(self.now)
        if late and (forfeit_time := self.table.forfeit_time(self.now)):
            return self.say("time-is-up-cup", names=self.bold(late), when=timestamp(forfeit_time))
        if late:
            return self.say("time-is-up", names=self.bold(late))
        deadline = self.table.deadline(self.now)
        return "" if deadline is None else self.say("deadline", when=timestamp(deadline))


class Scenes:
    """Makes the scene of any table, now."""

    def __init__(self, games: Mapping[str, AnyGameUI], catalogue: Catalogue, clock: Clock) -> None:
        self.games, self._catalogue, self._clock = games, catalogue, clock

    def of(self, table: Table, say: Say) -> Scene:
        return Scene(self.games[table.game.name], table, say, self._clock.now())

    def public(self, table: Table) -> Scene:
        return self.of(table, self._catalogue[table.language])

    def private(self, table: Table, person: Person) -> Scene:
        return self.of(table, self._catalogue[person.language or person.locale or table.language])


def timestamp(time: float) -> str:
    """Discord shows it as "in 5 minutes", in each reader's language."""
    return f"<t:{int(time)}:R>"
