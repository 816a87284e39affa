"""/tsar"""

from functools import partial

from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.core.commands import PACE_CHOICES, choices, command
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Screen
from cogs.core.tap import Tap, UnknownButton
from cogs.game_cog import GameCog, Suggestions
from cogs.tsar.ballots import ballots
from cogs.tsar.controls import HEART, floor_label
from cogs.tsar.ui import TsarUI
from data.model import acts
from data.model.acts import Act
from data.model.table import DEFAULT_LEVEL, Table
from render.catalogue import Catalogue, Say
from render.tsar.text import SENTENCES
from render.vocabulary import NOTE, Vocabulary
from rules.game import Refusal
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD, CELLAR, OPEN_FLOORS, Courtier
from rules.tsar.match import View
from rules.tsar.moves import EVERYONE, Place, Promote

COURTIER_NAMES = Vocabulary(Catalogue(SENTENCES), BY_WORD)
VOTE_CHOICES = choices("vote", ("yes", "no"))


class TsarCog(GameCog[View]):
    game = TsarUI()

    async def _unplaced(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(_courtiers, Place, typed))

    async def _open_floors(self, interaction: Interaction, typed: str) -> list[Choice[int]]:
        return await self.suggest(interaction, _floors)

    async def _climbers(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(_courtiers, Promote, typed))

    async def _anyone(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        say, wanted = await self.handler.language_for(interaction), COURTIER_NAMES.completions(typed)
        named = [Choice(name=say.name(word), value=word) for word in BY_WORD if word in wanted]
        return [*named, Choice(name=say("tsar-ballots-all"), value=EVERYONE)]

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

    @command()
    async def learn(self, reply: Reply) -> None:
        await self.router.route(reply, Tap("learn", text=self.game.name))

    @command(kind="move")
    @app_commands.autocomplete(courtier=_unplaced)
    @app_commands.autocomplete(floor=_open_floors)
    async def place(self, reply: Reply, courtier: str, floor: int) -> None:
        # The notation has no negative floors. The rules refuse the cellar with the same reason.
        await self.move(reply, f"place {_courtier(courtier)} {floor if floor in OPEN_FLOORS else CELLAR}")

    @command(kind="move", vote=VOTE_CHOICES)
    @app_commands.autocomplete(courtier=_climbers)
    async def promote(self, reply: Reply, courtier: str, vote: str = "") -> None:
        await self.move(reply, f"promote {_courtier(courtier)} {vote}".strip())

    @command(kind="move", choice=VOTE_CHOICES)
    @app_commands.autocomplete(courtier=_anyone)
    async def vote(self, reply: Reply, choice: str, courtier: str = "") -> None:
        if not courtier:
            await self.move(reply, f"vote {choice}")
            return
        whom = EVERYONE if _means_everyone(courtier, reply.say) else _courtier(courtier)
        await self.act_out_of_turn(reply, "ballot-typed", f"ballot {whom} {choice}")

    @button("ballots")
    async def open_ballots(self, reply: Reply, tap: Tap) -> None:
        await reply.send(self._ballots(reply, await self.tables.get(tap.table), None))

    @button("ballots-for")
    async def pick_courtier(self, reply: Reply, tap: Tap) -> None:
        await reply.update(self._ballots(reply, await self.tables.get(tap.table), BY_WORD.get(tap.text)))

    @button("ballot", "ballot-typed", kind="move")
    async def leave_ballot(self, reply: Reply, tap: Tap) -> None:
        def decide(table: Table) -> Act:
            act = acts.in_advance(table, reply.user, tap.text)
            if tap.verb == "ballot" and tap.number != table.state.number:
                raise Refusal("tsar-ballots-stale")
            return act

        table = await self.tables.act(tap.table, decide, reply.interaction.id)
        await reply.update(self._ballots(reply, table, BY_WORD.get(tap.words[1])))

    def _ballots(self, reply: Reply, table: Table, picked: Courtier | None) -> Screen:
        if table.game is not TSAR:
            raise UnknownButton
        view = table.view(acts.playing_seat(table, reply.user))
        return ballots(self.scenes.of(table, reply.say), view, picked)

    @command(name="favourites")
    async def hand(self, reply: Reply) -> None:
        await super().hand(reply)


def _means_everyone(typed: str, say: Say) -> bool:
    words = (EVERYONE, say("tsar-ballots-all"), *say("typed-all").split())
    return typed.strip().casefold() in map(str.casefold, words)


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
