"""A share of wins, with its confidence interval."""

from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

Z_95 = 1.96  # the standard deviations on each side of a 95% interval
ROUNDING_ERROR = 1e-9


class DealResult(NamedTuple):
    won: float
    played: int


@dataclass
class WinRate:
    """The games of one deal are not independent, so a deal is the unit of sampling."""

    deals: list[DealResult] = field(default_factory=list)

    @property
    def played(self) -> int:
        return sum(deal.played for deal in self.deals)

    @property
    def share(self) -> float:
        return sum(deal.won for deal in self.deals) / self.played

    def effective_sample_size(self) -> float:
        """How many independent games would measure the share as precisely as these deals do."""
        share = self.share
        squared_residuals = sum((deal.won - share * deal.played) ** 2 for deal in self.deals)
        if squared_residuals <= ROUNDING_ERROR:
            return self.played  # Deals that all went alike give no estimate of the variance.
        deals = len(self.deals)
        return share * (1 - share) * self.played**2 / squared_residuals * (deals - 1) / deals

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval."""
        share = self.share
        size = self.effective_sample_size()
        centre = (share * size + Z_95**2 / 2) / (size + Z_95**2)
        half_width = Z_95 * sqrt(share * (1 - share) * size + Z_95**2 / 4) / (size + Z_95**2)
        return max(0, centre - half_width), min(1, centre + half_width)

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.share:.1%} ({low:.1%} to {high:.1%}) of {self.played}"
