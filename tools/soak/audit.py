"""Compares what players were told, and what the channels show, with the logs that the bot has stored."""

import time
from collections import Counter, defaultdict

from bot import games
from cogs.core.views import build_view
from cogs.screens import result
from cogs.screens.board import board
from cogs.screens.scene import Scene
from data.model.acts import Act
from data.model.moment import Moment
from data.model.table import Table
from data.tables import Tables
from render.catalogue import ENGLISH, Catalogue
from tools.loopback import Party
from tools.monkey.checks.sentences import secrets_in
from tools.soak.recorder import Recorder
from tools.standin import FakeDiscord, messages

BOARD_HEADING = "· Round"


class Audit:
    def __init__(self, fake: FakeDiscord, recorder: Recorder, may_resign: bool) -> None:
        self._fake, self._recorder = fake, recorder
        self._endings = ("played", "resigned") if may_resign else ("played",)
        self._games = {cog.game.name: cog.game for cog in games()}
        self._english = Catalogue(*(game.sentences for game in self._games.values()))[ENGLISH]
        self._spectator_alts = defaultdict[int, set[str]](set)  # by channel, of every position there was
        self._messages_due = Counter[int]()  # by channel
        self.acts = Counter[str]()  # by kind
        self.findings = Counter[str]()  # Every check has an entry, which is 0 if it found nothing.

    async def run(self, tables: Tables, parties: list[Party]) -> None:
        for party in parties:
            assert party.table
            history, table = await tables.history(party.table), await tables.get(party.table)
            self._check_log(party, [act for _, act in history if act])
            self._check_ending(party, table)
            self._check_dms(party)
            self._messages_due[party.channel] += result.count(table) + 1  # with the board
            for position, _ in history:
                scene = self._scene(position)
                pictures = (scene.position(position.view(None)), scene.turning_point)
                self._spectator_alts[party.channel] |= {picture.alt for picture in pictures if picture}
        for channel in self._messages_due:
            self._check_channel(channel)
        shown_both_ways = self._recorder.public_pictures & self._recorder.secret_pictures
        self.findings["pictures both public and private"] = len(shown_both_ways)

    def _check_log(self, party: Party, acts: list[Act]) -> None:
        self.acts.update(act.kind for act in acts)
        logged = Counter(str(act.interaction) for act in acts if act.kind != "computer")
        sent = {it.id for move in party.moves for it in move.sent}
        doubled = [move for move in party.moves if sum(logged[it.id] for it in move.sent) > 1]
        self.findings["confirmed moves lost"] += len((sent & self._recorder.confirmed) - logged.keys())
        self.findings["moves applied twice"] += len(doubled)
        self.findings["moves that nobody made"] += len(logged.keys() - sent)

    def _check_ending(self, party: Party, table: Table) -> None:
        self._count("tables not played out", table.ending not in self._endings)
        true, shown = board(self._scene(table)), party.board
        assert true.picture and shown
        same_words = shown["components"] == build_view(true, own={}).to_components()
        pictures = list(self._fake.files[shown["id"]].values())
        same_picture = pictures == [true.picture.draw(*true.picture.arguments)]
        self._count("final boards untrue", not (same_words and same_picture))

    def _check_dms(self, party: Party) -> None:
        for user in party.styles.keys() - self._fake.closed_dms:
            dms = self._fake.seen_by(user)
            self._count("messages doubled or left over", len(dms) != 1)
            self._count("final panels untrue", not dms or "rematch" not in messages.verbs(dms[0]))

    def _check_channel(self, channel: int) -> None:
        standing = len(self._fake.seen_by(channel))
        self._count("messages doubled or left over", standing != self._messages_due[channel])
        for text, alt in self._recorder.public[channel]:
            not_a_spectators = BOARD_HEADING in text and alt not in self._spectator_alts[channel]
            self._count("secrets in public", not_a_spectators or bool(secrets_in(text, alt)))

    def _count(self, finding: str, found: bool) -> None:
        self.findings[finding] += 1 if found else 0

    def _scene(self, table: Table) -> Scene:
        return Scene(self._games[table.game.name], table, self._english, Moment(time.time(), 0))
