"""Who plays what in the soak, and where."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from tools.loopback import Party
from tools.loopback.party import STYLES
from tools.standin import FakeDiscord, Json

TABLES_A_CHANNEL = (2, 1, 1, 4, 1, 1)  # in turn
FIRST_USER, USERS_A_TABLE = 10_000, 10
REPEAT_SHARE = 0.1
FIRST_BUTTON_SHARE = 0.7
POLL_SECONDS = 0.25


class Lineup(NamedTuple):
    game: str
    people: int
    options: Json  # of the `start` command


class Seating(NamedTuple):
    party: Party
    options: Json


# The tables take these in turn. The first four differ in every way, since a short soak has no more.
LINEUPS = (
    Lineup("jaipur", 2, {}),
    Lineup("tsar", 3, {}),
    Lineup("jaipur", 1, {"computer": "normal"}),
    Lineup("tsar", 3, {"computers": 1}),
    Lineup("jaipur", 2, {}),
    Lineup("tsar", 5, {}),
    Lineup("jaipur", 2, {}),
    Lineup("tsar", 6, {}),
    Lineup("jaipur", 2, {}),
    Lineup("tsar", 4, {}),
    Lineup("jaipur", 2, {}),
    Lineup("tsar", 2, {"computers": 3}),
)


def seat_people(fake: FakeDiscord, tables: int, rng: Random) -> list[Seating]:
    channels, seatings = _channel_for_each_table(fake.add_guild(tables)), []
    for number, lineup in zip(range(tables), cycle(LINEUPS)):
        first_user = FIRST_USER + USERS_A_TABLE * number
        styles = {first_user + seat: rng.choice(STYLES) for seat in range(lineup.people)}
        fake.closed_dms.update(user for user, style in styles.items() if style == "channel")
        party = Party(
            fake,
            lineup.game,
            next(channels),
            styles,
            Random(rng.random()),
            repeat_share=REPEAT_SHARE,
            first_button_share=FIRST_BUTTON_SHARE,
            poll_seconds=POLL_SECONDS,
        )
        seatings.append(Seating(party, lineup.options))
    return seatings


def _channel_for_each_table(channels: list[int]) -> Iterator[int]:
    for channel, tables in zip(channels, cycle(TABLES_A_CHANNEL)):
        yield from [channel] * tables
