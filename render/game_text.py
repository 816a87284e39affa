"""What a game says about its positions and moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from render.catalogue import Say

Names = tuple[str, ...]  # by seat, ready for the place that the sentence goes to


class GameText[View, Event, Result](ABC):
    """A game writes the first two methods, and of the rest those that it needs.

    `movers` are the names, but with "The computer (for Asha)" where a stand-in made the move.
    """

    @abstractmethod
    def describe(self, view: View, names: Names, say: Say) -> list[str]:
        """The whole position in words: a picture's alt text, and the board where there is no picture."""

    @abstractmethod
    def event(self, event: Event, view: View, movers: Names, say: Say) -> str:
        """One line of the recent moves, or nothing if the event may no longer be shown."""

    def latest_event(self, event: Event, view: View, movers: Names, say: Say) -> str:
        """The last move on a panel, where every line counts."""
        return self.event(event, view, movers, say)

    def past_event(self, event: Event, view: View, movers: Names, say: Say) -> str:
        """One line of the history, which may be from an earlier round than the view."""
        return self.event(event, view, movers, say)

    def memory(self, view: View, names: Names, say: Say) -> list[str]:
        """What someone with a perfect memory knows beyond the position, for the history."""
        return []

    def turning_point(self, view: View, names: Names, say: Say) -> str:
        """What has just happened, if it gets a picture of its own until play goes on."""
        return ""

    def heading(self, view: View, say: Say) -> str:
        """Empty for the game's name alone."""
        return ""

    def news(self, view: View, movers: Names, say: Say) -> str:
        """What has just happened, for a ping."""
        return ""

    def ballot(self, view: View, say: Say) -> str:
        """How a secret vote stands. It takes the place of "Asha to play"."""
        return ""

    def private(self, view: View, say: Say) -> list[str]:
        """What a seat's own panel says beyond the position."""
        return []

    def secrets(self, view: View, names: Names, say: Say) -> str:
        """A seat's secrets, for a replay."""
        return ""

    def result(self, result: Result, names: Names, movers: Names, say: Say) -> list[str]:
        """The arithmetic of a scored round."""
        return []

    def totals(self, results: Sequence[Result], seat: int, say: Say) -> str:
        """The arithmetic of all scored rounds, for one seat. There must be at least one."""
        return ""
