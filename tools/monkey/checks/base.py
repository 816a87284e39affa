"""What a check is told of."""

from dataclasses import dataclass

from tools.monkey.community import Person
from tools.monkey.context import Context
from tools.monkey.screens import Screen
from tools.standin import Call, Interaction


@dataclass(frozen=True)
class Action:
    person: Person
    told: str  # as the trail gives it
    is_move: bool = False
    verb: str = ""  # of a tap
    named: tuple[int, ...] = ()  # the users in a command's options


class Check:
    def __init__(self, context: Context) -> None:
        self.context, self.bot, self.journal = context, context.bot, context.journal

    def on_action(self, action: Action, it: Interaction) -> None:
        """Someone has sent an interaction."""

    def on_request(self, call: Call) -> None:
        """A request has reached Discord, which may yet refuse or fail it."""

    def on_answer(self, call: Call) -> None:
        """Discord's answer has reached the bot. This is told of a 429 too, which `on_request` is not."""

    def on_screen(self, screen: Screen) -> None:
        """The bot has posted or edited a message."""

    def on_outage(self) -> None:
        """The bot is about to crash, stop, freeze, sleep or lose its connection."""

    def on_start(self) -> None:
        """A new process is about to start."""

    def after_step(self) -> None:
        """One of the monkey's steps is done. The bot may still be busy with it."""

    def at_end(self) -> None:
        """The finale is over."""

    def checked(self, what: str) -> None:
        """Count it, so that the report shows whether a check had anything to look at."""
        self.journal.count("checked", what)
