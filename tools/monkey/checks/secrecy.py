"""No secret is public, or shown to anyone but its owner, before its game is over."""

import re

from tools.monkey import bias
from tools.monkey.checks.base import Check
from tools.monkey.checks.sentences import patterns, unescaped
from tools.monkey.community import TAG
from tools.monkey.context import Context
from tools.monkey.screens import Screen
from tools.simulation.adapter import SECRET_SENTENCES
from tools.simulation.facts import TableFacts


class Secrecy(Check):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._patterns = [pattern for key in SECRET_SENTENCES for pattern in patterns(key)]

    def on_screen(self, screen: Screen) -> None:
        if screen.viewer is None:
            self.checked("public messages")
            self._check_public(screen)
        elif screen.table and (table := self.bot.table(screen.table)) and table.phase != "over":
            self.checked("private messages")
            self._check_private(screen, screen.viewer, table)

    def _check_public(self, screen: Screen) -> None:
        leaks = [f"the sentence {match[0]!r}" for match in self._secret_sentences(screen)]
        leaks += [f"a picture of {one}" for one in screen.pictures if one.seat is not None or one.all_secrets]
        if not screen.verbs.isdisjoint(bias.MOVING):
            leaks.append("a player's legal moves")
        if leaks:
            self.journal.fail("a secret is public", f"{leaks[0]}, in {screen}")

    def _check_private(self, screen: Screen, viewer: int, table: TableFacts) -> None:
        person, sentences = self.context.community.everyone[viewer], self._secret_sentences(screen)
        entitled = {viewer}
        if person.asked_to_be_forgotten:
            entitled.add(0)  # a panel that was on its way may arrive after their seat has become nameless
        leaks = []
        for picture in screen.pictures:
            if picture.all_secrets or (
                picture.seat is not None and table.seats[picture.seat].user not in entitled
            ):
                leaks.append(f"a picture of {picture}")
        for match in sentences:
            owners = TAG.findall(match.groupdict().get("name", ""))
            if any(owner != person.tag for owner in owners):
                leaks.append(f"the sentence {match[0]!r}")
        seated = any(seat.user in entitled for seat in table.seats)
        if not seated and (sentences or not screen.verbs.isdisjoint(bias.MOVING)):
            leaks.append("a player's panel")
        if leaks:
            self.journal.fail(
                "a secret reaches the wrong person", f"{person.tag} sees {leaks[0]}, in {screen}"
            )

    def _secret_sentences(self, screen: Screen) -> list[re.Match[str]]:
        shown = f"{unescaped(screen.text)}\n{screen.alt}"
        return [match for pattern in self._patterns for match in pattern.finditer(shown)]
