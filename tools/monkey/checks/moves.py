"""A move is in the database by the time that it is confirmed, and is still there at the end."""

from typing import NamedTuple

from tools.monkey.checks.base import Action, Check
from tools.monkey.context import Context
from tools.monkey.screens import controls_of, table_of
from tools.standin import Call, Interaction, messages


class Confirmed(NamedTuple):
    action: Action
    table: int
    interaction: int


class ConfirmedMoves(Check):
    """A move is confirmed if the first answer that the bot tries to give is a panel without a warning."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._unanswered: dict[str, Action] = {}  # by interaction
        self._confirmed: list[Confirmed] = []

    def on_action(self, action: Action, it: Interaction) -> None:
        if action.is_move:
            self._unanswered[it.id] = action

    def on_request(self, call: Call) -> None:
        if call.interaction not in self._unanswered or not call.body:
            return
        answer = call.body.get("data", call.body)
        if not messages.text(answer):
            return  # it has only deferred
        action, table = self._unanswered.pop(call.interaction), table_of(controls_of(answer))
        if table and not messages.has_refusal(answer):
            self.checked("confirmed moves")
            move = Confirmed(action, table, int(call.interaction))
            if self._is_kept(move, "a move is confirmed before it is stored"):
                self._confirmed.append(move)

    def at_end(self) -> None:
        for move in self._confirmed:
            self._is_kept(move, "a confirmed move is lost")

    def _is_kept(self, move: Confirmed, otherwise: str) -> bool:
        person = move.action.person
        if self.bot.is_logged(move.table, move.interaction):
            return True
        # The games that someone played in their DM are deleted when they are forgotten.
        if not (person.asked_to_be_forgotten and self.bot.table(move.table) is None):
            self.journal.fail(otherwise, f"{person.tag} {move.action.told}, at table {move.table}")
        return False
