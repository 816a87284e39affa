"""How long after a Jaipur move its table's board shows it."""

from collections import defaultdict
from typing import NamedTuple

from tools.loopback import Party
from tools.loopback.party import Move
from tools.standin import FakeDiscord, Interaction, Json, messages


class Unshown(NamedTuple):
    tapped: float
    described: str  # the position after it, by the alt text of its player's panel


class BoardLag:
    """It takes over the stand-in's `watch`. A board that shows a move also accounts for those before it."""

    def __init__(self, fake: FakeDiscord, parties: list[Party]) -> None:
        self._fake = fake
        self._parties = defaultdict[int, list[Party]](list)  # by channel
        for party in parties:
            self._parties[party.channel].append(party)
        self._unshown = defaultdict[int | None, list[Unshown]](list)  # by table, oldest first
        self.seconds: list[float] = []  # for each move that has been shown
        self.edits = 0
        fake.watch = self._on_message

    @property
    def moves_unshown(self) -> int:
        return sum(map(len, self._unshown.values()))

    async def make(self, party: Party, move: Move) -> Interaction:
        """Make the move, and from then on watch for it."""
        it = await party.make(move)
        if it.callback and it.message:
            self._unshown[party.table].append(Unshown(it.sent, messages.alt(it.message)))
            self._compare(party, party.board or {})  # The board may have been quicker than the answer.
        return it

    def _on_message(self, message: Json, files: dict[str, bytes]) -> None:
        if message["id"] in self._fake.owners:
            return
        for party in self._parties[int(message["channel_id"])]:
            if party.is_board(message):
                self.edits += 1
                self._compare(party, message)

    def _compare(self, party: Party, board: Json) -> None:
        """A panel describes its player's hand, and then the position in the same words as the board."""
        unshown, position = self._unshown[party.table], messages.alt(board)
        while position and any(position in move.described for move in unshown):
            self.seconds.append(self._fake.clock.steady() - unshown.pop(0).tapped)
