"""/jaipur"""

from functools import partial

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from cogs.commands import PACES, GameCog
from cogs.jaipur import orders, suggestions
from cogs.translator import choices, text
from rules.ai import LEVELS


class JaipurCog(GameCog):
    jaipur = app_commands.Group(name="jaipur", description=text("command-jaipur"))

    @jaipur.command(description=text("command-jaipur-start"))
    @app_commands.describe(
        opponent=text("option-opponent"), computer=text("option-computer"), pace=text("option-pace")
    )
    @app_commands.choices(computer=choices("level", LEVELS), pace=PACES)
    async def start(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        computer: str | None = None,
        pace: str | None = None,
    ) -> None:
        computers = tuple(level for level in LEVELS if level == computer)
        await self.desk.serve(interaction, self.seating.open, self.game, pace, {}, computers, opponent)

    @jaipur.command(description=text("command-jaipur-take"))
    @app_commands.describe(card=text("option-card"))
    async def take(self, interaction: Interaction, card: str) -> None:
        await self.order(interaction, partial(orders.take, card))

    @jaipur.command(description=text("command-jaipur-exchange"))
    @app_commands.describe(take=text("option-take"), give=text("option-give"))
    async def exchange(self, interaction: Interaction, take: str, give: str) -> None:
        await self.order(interaction, partial(orders.exchange, take, give))

    @jaipur.command(description=text("command-jaipur-sell"))
    @app_commands.describe(goods=text("option-goods"), count=text("option-count"))
    async def sell(self, interaction: Interaction, goods: str, count: int | None = None) -> None:
        await self.order(interaction, partial(orders.sell, goods, count))

    @jaipur.command(description=text("command-jaipur-hand"))
    async def hand(self, interaction: Interaction) -> None:
        await self.tap(interaction, "hand")

    @jaipur.command(description=text("command-board"))
    async def board(self, interaction: Interaction) -> None:
        await self.tap(interaction, "board")

    @jaipur.command(description=text("command-rules"))
    async def rules(self, interaction: Interaction) -> None:
        await self.teach(interaction)

    @jaipur.command(description=text("command-resign"))
    async def resign(self, interaction: Interaction) -> None:
        await self.tap(interaction, "resign")

    @take.autocomplete("card")
    async def _cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(suggestions.cards, typed))

    @sell.autocomplete("goods")
    async def _goods(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(interaction, partial(suggestions.goods, typed))

    @exchange.autocomplete("take")
    async def _takes(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(
            interaction, partial(suggestions.bundles, "take", typed, interaction.namespace.give)
        )

    @exchange.autocomplete("give")
    async def _gives(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self.suggest(
            interaction, partial(suggestions.bundles, "give", typed, interaction.namespace.take)
        )
