"""A game's text, its pictures and its records name the same winners."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tools.monkey import bias
from tools.monkey.checks.base import Check
from tools.monkey.checks.sentences import unescaped
from tools.monkey.community import TAG
from tools.monkey.context import Context
from tools.monkey.screens import Screen
from tools.simulation.facts import TableFacts

TROPHY = "🏆"
BOLD = re.compile(r"\*\*((?:\\.|[^*\\])+)\*\*")
THREAD = re.compile(r"(?<!\\)<#(\d+)>")  # An announcement begins by naming its game's thread.
ANONYMOUS = "a computer or someone forgotten"


class Claim(NamedTuple):
    """One source's word on who won."""

    source: str
    winners: Sequence[str]  # names or tags
    trail: tuple[str, ...] = ()


class Result(NamedTuple):
    """A result has no buttons, so it is known only that it belongs to one of a few tables."""

    claim: Claim
    text: str
    tables: list[int]


class Winners(Check):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._claims = defaultdict[int, list[Claim]](list)  # by table
        self._results: list[Result] = []
        self._announcements: list[Result] = []

    def on_screen(self, screen: Screen) -> None:
        told = _winners_in(screen.text)
        for picture in screen.pictures:
            if picture.winners is not None:
                self.checked("winners in pictures")
                if sorted(map(_mark, picture.winners)) != sorted(map(_mark, told)):
                    detail = f"the text has {told} and the picture {list(picture.winners)}, in {screen}"
                    self.journal.fail("text and picture name different winners", detail)
        claim = Claim(f"message {screen.id}", told, self.journal.trail())
        if screen.table and (told or bias.REMATCH in screen.verbs):
            self._claims[screen.table].append(claim)
        elif told and (thread := THREAD.search(screen.text.partition("\n")[0])):
            self._announcements.append(
                Result(claim, "", [one.id for one in self.bot.finished_tables(int(thread[1]))])
            )
        elif told and screen.new and screen.id not in self.context.fake.owners:
            self._results.append(Result(claim, screen.text, self._tables_for(screen)))

    def at_end(self) -> None:
        agreed = {table.id: self._compare(table) for table in self.bot.all_tables() if table.phase == "over"}
        for claim, _, tables in self._announcements:
            self.checked("winners in announcements")
            if not any(agreed.get(table) in (None, self._people(claim.winners)) for table in tables):
                self.journal.fail("announcement and board name different winners", claim.source, claim.trail)
        matched: dict[int, str] = {}  # by table, the text of its result
        for claim, text, tables in self._results:
            if not tables or any(agreed.get(table) is None for table in tables):
                continue
            self.checked("winners in results")
            winners = self._people(claim.winners)
            fitting = [
                table for table in tables if agreed[table] == winners and matched.get(table, text) == text
            ]
            if fitting:
                unmatched = [table for table in fitting if table not in matched]
                matched[(unmatched or fitting)[-1]] = text
            else:
                detail = f"{claim.source} has {winners}, which fits none of the tables {tables}"
                self.journal.fail("result and board name different winners", detail, claim.trail)

    def _compare(self, table: TableFacts) -> list[str] | None:
        """Gives the winners as the table's board and panels first showed them, if they ever did."""
        if not self._claims[table.id]:
            return None
        first, *others = self._claims[table.id]
        if any(seat.place for seat in table.seats):
            self.checked("winners in records")
            others.append(
                Claim("the records", [self._tag(seat.user) for seat in table.seats if seat.place == 1])
            )
        winners = self._people(first.winners)
        for other in others:
            if (theirs := self._people(other.winners)) != winners:
                detail = f"table {table.id}: {first.source} has {winners}, {other.source} {theirs}"
                self.journal.fail("boards or records name different winners", detail, first.trail)
                break
        return winners

    def _tables_for(self, result: Screen) -> list[int]:
        """The finished tables of its channel or DM that have the people whom it names."""
        named = self._known(TAG.findall(result.text))
        tables = self.bot.finished_tables(result.channel if result.viewer is None else 0)
        return [
            table.id for table in tables if self._known([self._tag(user) for user in table.users]) == named
        ]

    def _people(self, names: Sequence[str]) -> list[str]:
        """Names in a form that depends neither on the language nor on who was forgotten meanwhile."""
        known = self._known([tag for name in names for tag in TAG.findall(name)])
        return sorted(known) + [ANONYMOUS] * (len(names) - len(known))

    def _known(self, tags: list[str]) -> set[str]:
        everyone = self.context.community.everyone.values()
        return {person.tag for person in everyone if person.tag in tags and not person.asked_to_be_forgotten}

    def _tag(self, user: int) -> str:
        return self.context.community.everyone[user].tag if user else ANONYMOUS


def _winners_in(text: str) -> list[str]:
    lines = [line for line in text.splitlines() if TROPHY in line]
    return [unescaped(name) for name in BOLD.findall(lines[0])] if lines else []


def _mark(name: str) -> str:
    """What tells a seat apart in both text and pictures: a person's tag, or a computer's own name."""
    found = TAG.search(name) or re.search(r"[^\W\d]+", name)
    return found[0] if found else name
