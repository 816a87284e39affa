"""A cup at one moment, in one language: the parts that its screens share."""

from dataclasses import dataclass
from functools import cached_property

from cogs.core.screen import Button, Style
from cogs.core.tap import Tap
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.names import SeatNames, seat_names
from data.model.cups.cup import NO_PLACE, Cup, Fixture
from data.model.cups.ranking import Standing, champion, ranking
from data.model.moment import Moment
from render import cups as pictures
from render.catalogue import Say
from render.user_text import escaped


@dataclass
class CupScene:
    game: AnyGameUI
    cup: Cup
    say: Say
    now: Moment

    @cached_property
    def names(self) -> SeatNames:
        return seat_names((entrant.seat for entrant in self.cup.entrants), self.say, pictures.has_room)

    @cached_property
    def ranking(self) -> list[Standing]:
        return ranking(self.cup)

    @cached_property
    def champion(self) -> int | None:
        return champion(self.cup)

    @property
    def heading(self) -> str:
        return f"### {self.game.emoji} {escaped(self.cup.name)}"

    @property
    def terms(self) -> str:
        say, cup = self.say, self.cup
        return " · ".join(
            (say(f"game-{self.game.name}"), say(f"format-{cup.format}"), say(f"pace-{cup.pace}"))
        )

    @property
    def stage(self) -> str:
        """How far it has got."""
        cup, say = self.cup, self.say
        if cup.format == "league":
            decided = sum(fixture.is_decided for fixture in cup.fixtures)
            return say("cup-games-played", count=decided, games=len(cup.fixtures))
        if cup.format == "swiss" and not cup.fixtures[-1].is_final:
            return say("cup-round-of", round=cup.fixtures[-1].round, rounds=cup.rounds)
        return self.round_of(cup.fixtures[-1])

    def round_of(self, fixture: Fixture) -> str:
        return self.say("cup-final") if fixture.is_final else self.say("cup-round", round=fixture.round)

    def button(self, verb: str, label: str, style: Style = Style.PLAIN, number: int = 0) -> Button:
        return Button(self.say(f"button-{label}"), cup_tap(verb, self.cup, number), style)

    def standing_line(self, place: int, row: Standing) -> str:
        """As plain text."""
        say, name = self.say, self.names.short[row.entrant]
        if self.cup.format == "knockout":
            line = say("cup-row-knockout", place=place, name=name, round=row.round)
        else:
            line = say("cup-row", place=place, name=name, points=row.points, games=row.games)
        if self.cup.entrants[row.entrant].withdrawn:
            return say("cup-row-withdrawn", row=line)
        return line

    def fixture_line(self, fixture: Fixture) -> str:
        """Who plays, or how they placed, with a link to the game."""
        told = self.say("list-comma").join(self._placed(fixture, one) for one in fixture.finishers)
        if fixture.table:
            mark = "✅" if fixture.is_decided else "▶️"
            link = f"https://discord.com/channels/{self.cup.guild}/{fixture.channel}"
            return f"{mark} [{self.round_of(fixture)}]({link}) · {told}"
        if not fixture.is_decided:
            return f"⏳ {self.round_of(fixture)} · {told}"
        why = self.say("cup-bye" if len(fixture.entrants) == 1 else "cup-walkover")
        return f"✅ {self.round_of(fixture)} · {told} · {why}"

    def _placed(self, fixture: Fixture, entrant: int) -> str:
        name = self.names.brief[entrant]
        if not fixture.is_decided or len(fixture.entrants) == 1:
            return name
        place = fixture.place_of(entrant)
        if place == NO_PLACE:
            return self.say("cup-unplaced", name=name)
        return self.say("cup-placed", place=place, name=name)


def cup_tap(verb: str, cup: Cup, number: int = 0) -> Tap:
    return Tap(verb, number=number, text=str(cup.id))
