"""Every interaction is answered, and not left on "thinking", unless the bot was down or cut off."""

from collections import deque
from typing import NamedTuple

from tools.monkey.checks.base import Action, Check
from tools.monkey.context import Context
from tools.standin import Interaction

ANSWER_SECONDS = 60


class Pending(NamedTuple):
    action: Action
    it: Interaction
    trail: tuple[str, ...]


class Answers(Check):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pending = deque[Pending]()

    def on_action(self, action: Action, it: Interaction) -> None:
        if self.context.fake.gateway.delivering:
            self._pending.append(Pending(action, it, self.journal.trail()))

    def on_outage(self) -> None:
        """Only what the bot still had time for is excused."""
        self.after_step()
        for pending in self._pending:
            if not pending.it.callback and self._age(pending) > pending.it.ACK_SECONDS:
                self._judge(pending)
        self._pending.clear()

    def after_step(self) -> None:
        while self._pending and self._age(self._pending[0]) > ANSWER_SECONDS:
            self._judge(self._pending.popleft())

    def at_end(self) -> None:
        self.after_step()

    def _judge(self, pending: Pending) -> None:
        action, it, trail = pending
        fake, told = self.context.fake, f"{action.person.tag} {action.told}"
        if it.channel in fake.world.deleted_channels and not it.callback:
            return
        self.checked("answers")
        if not it.callback:
            self.journal.fail("an interaction is not answered", told, trail)
        elif it.thinking and it.message and it.message["id"] in fake.messages:
            self.journal.fail('an interaction is left on "thinking"', told, trail)

    def _age(self, pending: Pending) -> float:
        return self.context.loop.true_time() - pending.it.sent
