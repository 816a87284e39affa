"""/jaipur"""

from functools import partial

from discord import Interaction, User, app_commands
from discord.app_commands import Choice

from cogs.core.commands import PACE_CHOICES, choices, command
from cogs.core.reply import Reply
from cogs.core.tap import Tap
from cogs.game_cog import GameCog, computer_seats
from cogs.jaipur import orders, suggestions
from cogs.jaipur.ui import JaipurUI
from rules.ai import LEVELS
from rules.jaipur.match import GOALS, View


class JaipurCog(GameCog[View]):
    game = JaipurUI()

    async def _cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(suggestions.cards, typed))

    async def _goods(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(suggestions.goods, typed))

    async def _to_take(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(
            interaction, partial(suggestions.sides, "take", typed, interaction.namespace.give)
        )

    async def _to_give(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(
            interaction, partial(suggestions.sides, "give", typed, interaction.namespace.take)
        )

    @command(
        name="start",
        kind="opening",
        computer=choices("level", LEVELS),
        pace=PACE_CHOICES,
        length=choices("length", GOALS),
    )
    async def open_table(
        self,
        reply: Reply,
        opponent: User | None = None,
        computer: str | None = None,
        pace: str | None = None,
        length: str = "match",
    ) -> None:
        await self.lobby.open(reply, self.game, pace, {"length": length}, computer_seats(computer), opponent)

    @command()
    async def learn(self, reply: Reply) -> None:
        await self.router.route(reply, Tap("learn", text=self.game.name))

    @command(kind="move")
    @app_commands.autocomplete(card=_cards)
    async def take(self, reply: Reply, card: str) -> None:
        await self.move(reply, orders.take(card))

    @command(kind="move")
    @app_commands.autocomplete(take=_to_take, give=_to_give)
    async def exchange(self, reply: Reply, take: str, give: str) -> None:
        await self.move(reply, orders.exchange(take, give))

    @command(kind="move")
    @app_commands.autocomplete(goods=_goods)
    async def sell(self, reply: Reply, goods: str, count: int | None = None) -> None:
        await self.move(reply, orders.sell(goods, count))
