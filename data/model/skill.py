"""The arithmetic of ratings."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct
from openskill.models import BradleyTerryFull

NEWCOMER_POINTS = 1000
POINTS_PER_MU = 20
_MODEL = BradleyTerryFull()


class Skill(Struct, frozen=True):
    """OpenSkill's estimate of a player, and how unsure it is. The defaults are a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """The rating that people see."""
        return round(NEWCOMER_POINTS + POINTS_PER_MU * (self.mu - _MODEL.mu))


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """A game is a duel with each other player, and a new skill is the average of their outcomes.

    So a better place never earns less, and a game of six weighs as much as a game of two.
    """
    rated = []
    for seat, (skill, place) in enumerate(zip(skills, places, strict=True)):
        others = [other for other in range(len(skills)) if other != seat]
        outcomes = [_after_duel(skill, skills[other], [place, places[other]]) for other in others]
        rated.append(Skill(fmean(one.mu for one in outcomes), fmean(one.sigma for one in outcomes)))
    return rated


def _after_duel(skill: Skill, rival: Skill, places: list[float]) -> Skill:
    teams = [[_MODEL.rating(one.mu, one.sigma)] for one in (skill, rival)]
    (after,), _ = _MODEL.rate(teams, ranks=places)
    return Skill(after.mu, after.sigma)
