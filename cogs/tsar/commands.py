"""/tsar"""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.commands import PACES, GameCog, Suggestions
from cogs.translator import choices, text
from cogs.tsar.controls import HEART, floor_label
from data.table import STAND_IN
from render.catalogue import Say
from render.typed import NOTE, begun, read_one
from rules.game import Refusal
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD, OPEN_FLOORS
from rules.tsar.match import View
from rules.tsar.moves import Place, Promote

WORDS = tuple(BY_WORD)


class TsarCog(GameCog):
    tsar = app_commands.Group(name="tsar", description=text("command-tsar"))

    @tsar.command(description=text("command-tsar-start"))
    @app_commands.describe(
        computers=text("option-computers"), pace=text("option-pace"), vetoes=text("option-vetoes")
    )
    @app_commands.choices(pace=PACES, vetoes=choices("vetoes", TSAR.options["vetoes"]))
    async def start(
        self,
        interaction: Interaction,
        computers: app_commands.Range[int, 0, 5] = 0,
        pace: str | None = None,
        vetoes: str = "two",
    ) -> None:
        seats = (STAND_IN,) * min(computers, TSAR.players[-1])
        await self.desk.serve(interaction, self.seating.open, self.game, pace, {"vetoes": vetoes}, seats)

    @tsar.command(description=text("command-tsar-place"))
    @app_commands.describe(courtier=text("option-courtier"), floor=text("option-floor"))
    async def place(self, interaction: Interaction, courtier: str, floor: int) -> None:
        await self.order(interaction, lambda: f"place {_courtier(courtier)} {floor * (floor in OPEN_FLOORS)}")

    @tsar.command(description=text("command-tsar-promote"))
    @app_commands.describe(courtier=text("option-courtier"))
    async def promote(self, interaction: Interaction, courtier: str) -> None:
        await self.order(interaction, lambda: f"promote {_courtier(courtier)}")

    @tsar.command(description=text("command-tsar-vote"))
    @app_commands.describe(choice=text("option-choice"))
    @app_commands.choices(choice=choices("vote", ("yes", "no")))
    async def vote(self, interaction: Interaction, choice: str) -> None:
        await self.order(interaction, lambda: f"vote {choice}")

    @tsar.command(description=text("command-tsar-favourites"))
    async def favourites(self, interaction: Interaction) -> None:
        await self.tap(interaction, "hand")

    @tsar.command(description=text("command-board"))
    async def board(self, interaction: Interaction) -> None:
        await self.tap(interaction, "board")

    @tsar.command(description=text("command-rules"))
    async def rules(self, interaction: Interaction) -> None:
        await self.teach(interaction)

    @tsar.command(description=text("command-resign"))
    async def resign(self, interaction: Interaction) -> None:
        await self.tap(interaction, "resign")

    @place.autocomplete("courtier")
    async def _unplaced(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(_courtiers, Place, typed))

    @place.autocomplete("floor")
    async def _floors(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await self.suggest(interaction, _floors)

    @promote.autocomplete("courtier")
    async def _climbers(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(_courtiers, Promote, typed))


def _courtier(typed: str) -> str:
    word, count = read_one(typed, WORDS)
    if count not in (None, 1):
        raise Refusal("tsar-one-courtier")
    return word


def _courtiers(kind: type[Place | Promote], typed: str, view: View, say: Say) -> Suggestions:
    wanted = begun(typed, WORDS)
    for who in dict.fromkeys(move.courtier for move in TSAR.moves(view) if isinstance(move, kind)):
        if who.word in wanted:
            notes = [HEART] if who in view.favourites else []
            if kind is Promote:
                notes.append(f"→ {floor_label(view.castle.floors[who] + 1, say)}")
            yield f" {NOTE} ".join([say.name(who.word), *notes]), who.word


def _floors(view: View, say: Say) -> Suggestions:
    floors = dict.fromkeys(move.floor for move in TSAR.moves(view) if isinstance(move, Place))
    return [(floor_label(floor, say), floor) for floor in floors]
