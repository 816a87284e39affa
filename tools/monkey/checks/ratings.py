"""Each game is rated at most once, and a rating is the sum of what its games gave."""

from tools.monkey.checks.base import Check

NEWCOMER_POINTS = 1000


class Ratings(Check):
    def at_end(self) -> None:
        for rating in self.bot.ratings():
            self.journal.counts["checked"]["rated seats"] += len(rating.changes)
            if rating.games != len(rating.changes):
                self.journal.fail("a game is not rated exactly once", str(rating))
            elif rating.points != NEWCOMER_POINTS + sum(rating.changes):
                self.journal.fail("a rating is not the sum of its changes", str(rating))
