"""/games help, and the games' rule pages."""

from collections.abc import Mapping
from dataclasses import dataclass

from discord.ext import commands

from cogs.core.commands import CUP, GAMES, GAMES_ADMIN, CommandRegistry, command
from cogs.core.reply import Reply
from cogs.core.router import button
from cogs.core.screen import Button, Screen, Style, lines, rows_of
from cogs.core.tap import Tap, UnknownButton
from cogs.screens.game_ui import AnyGameUI
from cogs.screens.rule_pages import rule_page


@dataclass(eq=False)
class Help(commands.Cog):
    games: Mapping[str, AnyGameUI]
    registry: CommandRegistry

    @command(GAMES)
    async def help(self, reply: Reply) -> None:
        say = reply.say
        headings = {
            name: f"**{game.emoji} {say(f'game-{name}')}** · {say(f'{name}-pitch')}"
            for name, game in self.games.items()
        }
        headings |= {group: say(f"help-{group}") for group in (GAMES, CUP, GAMES_ADMIN)}
        sections = [lines(heading, self.registry.mentions(group)) for group, heading in headings.items()]
        buttons = [
            Button(say("help-rules", game=say(f"game-{name}")), Tap("rules", text=name), emoji=game.emoji)
            for name, game in self.games.items()
        ]
        lessons = [
            Button(say("help-learn", game=say(f"game-{name}")), Tap("learn", text=name), Style.GOOD, "🎓")
            for name, game in self.games.items()
            if game.coach and name not in reply.person.knows
        ]
        head = lines("### Durbar", say("help-lead"))
        await reply.send(Screen(head, None, "\n\n".join(sections), [*rows_of(lessons), *rows_of(buttons)]))

    @button("rules")
    async def open_rules(self, reply: Reply, tap: Tap) -> None:
        await reply.send(self._page(reply, tap))

    @button("page")
    async def turn_page(self, reply: Reply, tap: Tap) -> None:
        await reply.update(self._page(reply, tap))

    def _page(self, reply: Reply, tap: Tap) -> Screen:
        game = self.games.get(tap.text)
        if not game or tap.number >= game.rule_pages:
            raise UnknownButton
        return rule_page(game, tap.number, reply.say)
