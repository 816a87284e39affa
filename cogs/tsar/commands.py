"""/tsar"""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.core.commands import PACE_CHOICES, choices, command
from cogs.core.reply import Reply
from cogs.game_cog import GameCog, Suggestions
from cogs.tsar.controls import HEART, floor_label
from cogs.tsar.ui import TsarUI
from data.model.table import DEFAULT_LEVEL
from render.catalogue import Catalogue, Say
from render.tsar.text import SENTENCES
from render.vocabulary import NOTE, Vocabulary
from rules.game import Refusal
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD, CELLAR, OPEN_FLOORS
from rules.tsar.match import View
from rules.tsar.moves import Place, Promote

COURTIER_NAMES = Vocabulary(Catalogue(SENTENCES), BY_WORD)


class TsarCog(GameCog[View]):
    game = TsarUI()

    async def _unplaced(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(_courtiers, Place, typed))

    async def _open_floors(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await self.suggest(interaction, _floors)

    async def _climbers(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(_courtiers, Promote, typed))

    @command(
        name="start", kind="opening", pace=PACE_CHOICES, vetoes=choices("vetoes", TSAR.options["vetoes"])
    )
    async def open_table(
        self,
        reply: Reply,
        computers: app_commands.Range[int, 0, 5] = 0,
        pace: str | None = None,
        vetoes: str = "two",
    ) -> None:
        levels = (DEFAULT_LEVEL,) * min(computers, TSAR.players[-1])
        await self.lobby.open(reply, self.game, pace, {"vetoes": vetoes}, levels)

    @command(kind="move")
    @app_commands.autocomplete(courtier=_unplaced)
    @app_commands.autocomplete(floor=_open_floors)
    async def place(self, reply: Reply, courtier: str, floor: int) -> None:
        # The notation has no negative floors. The rules refuse the cellar with the same reason.
        await self.move(reply, f"place {_courtier(courtier)} {floor if floor in OPEN_FLOORS else CELLAR}")

    @command(kind="move")
    @app_commands.autocomplete(courtier=_climbers)
    async def promote(self, reply: Reply, courtier: str) -> None:
        await self.move(reply, f"promote {_courtier(courtier)}")

    @command(kind="move", choice=choices("vote", ("yes", "no")))
    async def vote(self, reply: Reply, choice: str) -> None:
        await self.move(reply, f"vote {choice}")

    @command(name="favourites")
    async def hand(self, reply: Reply) -> None:
        await super().hand(reply)


def _courtier(typed: str) -> str:
    word, count = COURTIER_NAMES.read_one(typed)
    if count not in (None, 1):
        raise Refusal("tsar-one-courtier")
    return word


def _courtiers(kind: type[Place | Promote], typed: str, view: View, say: Say) -> Suggestions[str]:
    wanted = COURTIER_NAMES.completions(typed)
    for who in dict.fromkeys(move.courtier for move in TSAR.moves(view) if isinstance(move, kind)):
        if who.word in wanted:
            notes = [HEART] if who in view.favourites else []
            if kind is Promote:
                notes.append(f"→ {floor_label(view.castle.floors[who] + 1, say)}")
            yield f" {NOTE} ".join([say.name(who.word), *notes]), who.word


def _floors(view: View, say: Say) -> Suggestions[int]:
    floors = dict.fromkeys(move.floor for move in TSAR.moves(view) if isinstance(move, Place))
    return [(floor_label(floor, say), floor) for floor in floors]
