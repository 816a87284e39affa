"""No open seat is nobody's, and user 0, who stands for nobody, is never mentioned."""

from tools.monkey.checks.base import Check
from tools.monkey.context import Context
from tools.monkey.screens import Screen


class Seats(Check):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reported: set[int] = set()  # tables

    def on_screen(self, screen: Screen) -> None:
        if "<@0>" in screen.text:
            self.journal.fail("user 0 is mentioned", str(screen))

    def after_step(self) -> None:
        for table in self.bot.open_tables():
            nobodys = any(seat.open and not (seat.user or seat.computer) for seat in table.seats)
            if nobodys and table.id not in self._reported:
                self._reported.add(table.id)
                self.journal.fail("an open seat is nobody's", f"{table.phase} table {table.id}")
