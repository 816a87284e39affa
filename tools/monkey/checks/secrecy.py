"""No secret is public, or shown to anyone but its owner before its game is over."""

from tools.monkey import bias
from tools.monkey.checks.base import Check
from tools.monkey.checks.sentences import secrets_in
from tools.monkey.community import TAG, Person
from tools.monkey.screens import Screen
from tools.simulation.facts import TableFacts


class Secrecy(Check):
    def on_screen(self, screen: Screen) -> None:
        if screen.viewer is None:
            self.checked("public messages")
            if leaks := self._any_secrets(screen):
                self.journal.fail("a secret is public", f"{leaks[0]}, in {screen}")
            return
        table = self.bot.table(screen.table) if screen.table else None
        if table and table.phase == "over":
            return
        self.checked("private messages")
        person = self.context.community.everyone[screen.viewer]
        leaks = self._under_other_names(screen, person)
        if table:
            leaks += self._of_other_seats(screen, person, table)
        if leaks:
            self.journal.fail(
                "a secret reaches the wrong person", f"{person.tag} sees {leaks[0]}, in {screen}"
            )

    def _any_secrets(self, screen: Screen) -> list[str]:
        found = [f"the sentence {match[0]!r}" for match in secrets_in(screen.text, screen.alt)]
        found += [f"a picture of {one}" for one in screen.pictures if one.seat is not None or one.all_secrets]
        if not screen.verbs.isdisjoint(bias.MOVING):
            found.append("a player's legal moves")
        return found

    def _under_other_names(self, screen: Screen, person: Person) -> list[str]:
        owners = [match.groupdict().get("name", "") for match in secrets_in(screen.text, screen.alt)]
        owners += [one.names[one.seat] for one in screen.pictures if one.seat is not None]
        tags = [tag for owner in owners for tag in TAG.findall(owner)]
        return [f"the secrets of {tag}" for tag in tags if tag != person.tag]

    def _of_other_seats(self, screen: Screen, person: Person, table: TableFacts) -> list[str]:
        seats = [index for index, seat in enumerate(table.seats) if seat.user == person.id]
        if person.asked_to_be_forgotten:
            # A panel that was on its way may arrive after their seat has become nameless.
            seats += [index for index, seat in enumerate(table.seats) if not (seat.user or seat.computer)]
        if not seats:
            return self._any_secrets(screen)
        return [
            f"a picture of {one}"
            for one in screen.pictures
            if one.all_secrets or one.seat not in (None, *seats)
        ]
