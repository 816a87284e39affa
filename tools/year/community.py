"""What the members of a small server do in a day."""

from random import Random

from tools.loopback import Party, whole_answer
from tools.loopback.party import STYLES
from tools.standin import FakeDiscord

MEMBERS = 20
DAYS_A_NEWCOMER = 7  # who takes the place of the member who has been there longest
FIRST_USER = 100
LOOKUPS = ("games stats", "games top", "games list", "games replay", "games help", "tsar rules")
SHARE_LEFT_UNFINISHED = 0.1
POLL_SECONDS = 1


class Community:
    def __init__(self, fake: FakeDiscord, rng: Random) -> None:
        self._fake, self._rng = fake, rng
        (self._channel,) = fake.add_guild()
        self._at_unfinished_tables: dict[int, Party] = {}  # by user

    async def spend_day(self, day: int) -> None:
        """One game, one lobby that nobody joins, and a look at the records."""
        oldest = FIRST_USER + day // DAYS_A_NEWCOMER
        free = [user for user in range(oldest, oldest + MEMBERS) if not self._is_seated(user)]
        self._rng.shuffle(free)
        await self._play(free)
        await whole_answer(await self._fake.slash(self._channel, free[-1], "tsar start"))
        await whole_answer(await self._fake.slash(self._channel, free[0], self._rng.choice(LOOKUPS)))

    async def _play(self, free: list[int]) -> None:
        game, people = self._rng.choice((("jaipur", 1), ("jaipur", 2), ("tsar", 4)))
        styles = {user: self._rng.choice(STYLES) for user in free[:people]}
        party = Party(self._fake, game, self._channel, styles, self._rng, poll_seconds=POLL_SECONDS)
        party.first_button_share = 0.5
        await party.sit_down(**({"computer": "easy"} if people == 1 else {}))
        if self._rng.random() < SHARE_LEFT_UNFINISHED:
            self._at_unfinished_tables |= dict.fromkeys(styles, party)
        else:
            await party.play()

    def _is_seated(self, user: int) -> bool:
        party = self._at_unfinished_tables.get(user)
        if party and party.offers("play"):
            return True
        self._at_unfinished_tables.pop(user, None)
        return False
