"""Random tables of Tsar at the start of a round, on which its computer is trained."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rules.ai.tsar.arrays import Numeric
from rules.ai.tsar.policies import Style
from rules.ai.tsar.rollout import Worlds
from rules.ai.tsar.styles import build_populations
from rules.tsar.court import COURTIERS, FAVOURITES, SCALED_VETOES, VETOES
from rules.tsar.round import Round, lay_out

SEAT_COUNTS = (3, 4, 4, 4, 5, 6)  # Half of the tables have four seats.
SCORE_DEVIATION = 4.5  # the standard deviation of one round's score
OWN_STYLE_SHARE = 0.4  # of the seats


class RandomTables(NamedTuple):
    """Tables that differ only in the earlier rounds' scores."""

    opening: Round
    last_mover: int
    totals: Numeric  # by (seat, world)
    round_number: int


def random_tables(count: int, round_number: int, rng: Generator) -> RandomTables:
    seats = int(rng.choice(SEAT_COUNTS))
    vetoes = int(rng.choice([VETOES, VETOES, SCALED_VETOES[seats]]))
    unknown_lists = ((),) * seats
    totals = rng.normal(0, SCORE_DEVIATION * (round_number - 1) ** 0.5, (seats, count)).round()
    return RandomTables(lay_out(unknown_lists, vetoes, 0), seats - 1, totals, round_number)


def random_worlds(tables: RandomTables, style: Style, rng: Generator) -> Worlds:
    """Worlds with uniformly dealt lists, in which each seat plays the style or a policy of a population."""
    seats, count = tables.totals.shape
    one_list = np.arange(len(COURTIERS))[:, None] < FAVOURITES
    favourites = rng.permuted(np.tile(one_list, (seats, 1, count)), axis=1)
    plays_style = rng.random((seats, count, 1)) < OWN_STYLE_SHARE
    fields: list[np.ndarray] = [favourites]
    for policy, population in zip(style, build_populations(style).values(), strict=True):
        drawn = rng.choice(len(population.policies), (seats, count), p=population.prior)
        parameters = np.where(plays_style, np.array(policy), population.policies[drawn])
        fields.append(parameters.transpose(0, 2, 1))
    return Worlds(*(np.ascontiguousarray(field, np.float32) for field in fields))
