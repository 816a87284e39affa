"""Seating people for a benchmark."""

from collections.abc import Iterable
from itertools import count
from random import Random

from tools.bench.pacing import quiet
from tools.loopback import Party, Style
from tools.standin import FakeDiscord

FIRST_USER = 10_000


class Seater:
    """Every table that it seats has people of its own."""

    def __init__(self, fake: FakeDiscord, rng: Random) -> None:
        self._fake, self._rng = fake, rng
        self._users = count(FIRST_USER)

    def party(self, channel: int, game: str, seats: int, style: Style) -> Party:
        styles = {next(self._users): style for _ in range(seats)}
        return Party(self._fake, game, channel, styles, Random(self._rng.random()))

    async def seat(self, channels: Iterable[int], game: str, seats: int, style: Style) -> list[Party]:
        """A dealt table for each entry. Lobbies are not what is measured, so Discord is lenient meanwhile."""
        parties = [self.party(channel, game, seats, style) for channel in channels]
        with self._fake.lenient():
            for party in parties:
                await party.sit_down()
            await quiet(self._fake)
        return parties
