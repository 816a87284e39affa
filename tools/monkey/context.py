"""What every part of the monkey is given."""

from dataclasses import dataclass
from random import Random

from tools.monkey.community import Community
from tools.monkey.journal import Journal
from tools.monkey.screens import Screens
from tools.monkey.storms import Storms
from tools.simulation import VirtualLoop
from tools.simulation.adapter import Bot
from tools.standin import FakeDiscord


@dataclass(frozen=True)
class Context:
    loop: VirtualLoop
    fake: FakeDiscord
    bot: Bot
    rng: Random
    journal: Journal
    community: Community
    screens: Screens
    storms: Storms
