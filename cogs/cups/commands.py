"""/cup, and the buttons of a cup's messages."""

import secrets
from dataclasses import dataclass, field
from itertools import chain, count

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.core import access, permissions
from cogs.core.api import DiscordApi
from cogs.core.commands import CUP, GAME_CHOICES, PACE_CHOICES, choices, command
from cogs.core.cooldown import AFTER_REFUSAL_SECONDS, Cooldown
from cogs.core.reply import Reply
from cogs.core.router import Router, button
from cogs.core.screen import Option, Screen, Select, plain
from cogs.core.tap import LARGEST_ID, Tap, UnknownButton
from cogs.cups import screens
from cogs.cups.director import Director
from cogs.cups.export import export
from cogs.cups.scene import CupScene, cup_tap
from cogs.screens.seats import seat_of
from data.cups import Cups
from data.model.cups import signup
from data.model.cups.cup import FORMATS, MOST_ROUNDS, Cup
from data.model.table import Seat
from data.store import cups as cup_rows
from data.store import servers
from data.store.cups import UnknownCup
from data.store.database import Database
from data.store.people import People
from render.user_text import cleaned, clipped
from rules.game import SEED_BITS, Refusal

NAME_LIMIT = 40
ENDED_CUPS = 10  # that a menu offers


@dataclass(eq=False)
class CupCommands(commands.Cog):
    database: Database
    cups: Cups
    people: People
    api: DiscordApi
    router: Router
    director: Director
    _retries: Cooldown = field(default_factory=lambda: Cooldown(AFTER_REFUSAL_SECONDS))

    @command(CUP, kind="opening", game=GAME_CHOICES, format=choices("format", FORMATS), pace=PACE_CHOICES)
    async def open(
        self,
        reply: Reply,
        game: str,
        format: str = "swiss",
        name: app_commands.Range[str, 1, NAME_LIMIT] = "",
        pace: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = 0,
    ) -> None:
        self._check_place(reply)
        server = await servers.get(self.database.read, reply.guild)
        language = server.language or reply.say.language
        cup = Cup(
            id=reply.interaction.id,
            guild=reply.guild,
            channel=reply.channel,
            game=self.director.games[game].rules,
            format=next(one for one in FORMATS if one == format),
            name=clipped(cleaned(name), NAME_LIMIT) or await self._free_name(reply, game, language),
            language=language,
            pace=pace or server.pace,
            rounds=rounds,
            organiser=await self._seat(reply),
            active=self.director.clock.now(),
        )
        await self.cups.open(cup)
        await reply.note("cup-opened")

    @command(CUP)
    async def standings(self, reply: Reply) -> None:
        await self._tap_likeliest(reply, "cup-standings", await self._visible_cups(reply))

    @command(CUP)
    async def withdraw(self, reply: Reply) -> None:
        cups = await self._visible_cups(reply)
        theirs = [cup for cup in cups if cup.is_open and cup.entrant_of(reply.user) in cup.remaining]
        await self._tap_likeliest(reply, "cup-withdraw", theirs)

    @command(CUP, name="export")
    async def export_cup(self, reply: Reply) -> None:
        """An earlier cup is as likely to be meant as the one that is being played here."""
        started = [cup for cup in await self._visible_cups(reply) if cup.fixtures]
        await self._tap_or_ask(reply, "cup-export", started)

    @command(CUP)
    async def cancel(self, reply: Reply) -> None:
        await self._tap_likeliest(
            reply, "cup-cancel", [cup for cup in await self._visible_cups(reply) if cup.is_open]
        )

    @button("cup-join")
    async def join(self, reply: Reply, tap: Tap) -> None:
        cup, seat = await self._cup(reply, tap), await self._seat(reply)
        await self.cups.change(cup.id, lambda newest: signup.join(newest, seat))
        await reply.note("cup-joined")

    @button("cup-leave")
    async def leave(self, reply: Reply, tap: Tap) -> None:
        await self.cups.change((await self._cup(reply, tap)).id, lambda cup: signup.leave(cup, reply.user))
        await reply.note("cup-left")

    @button("cup-start")
    async def start(self, reply: Reply, tap: Tap) -> None:
        cup = await self._managed(reply, tap)
        if reply.channel != cup.channel:  # Only there does the tap tell the bot's permissions.
            raise UnknownCup
        self._check_place(reply)
        await self.cups.change(cup.id, lambda newest: signup.start(newest, secrets.randbits(SEED_BITS)))
        await reply.note("cup-begun")

    @button("cup-standings")
    async def show_standings(self, reply: Reply, tap: Tap) -> None:
        scene = await self._scene(reply, tap)
        screen = screens.public(scene)
        await reply.update(screen if scene.cup.fixtures else replace(screen, rows=screen.rows[:1]))

    @button("cup-mine")
    async def show_own_games(self, reply: Reply, tap: Tap) -> None:
        scene = _started(await self._scene(reply, tap))
        entrant = scene.cup.entrant_of(reply.user)
        if entrant is None:
            raise Refusal("cup-not-in")
        await reply.send(screens.own_games(scene, entrant))

    @button("cup-results", "cup-page")
    async def show_results(self, reply: Reply, tap: Tap) -> None:
        await reply.update(screens.results_page(_started(await self._scene(reply, tap)), tap.number))

    @button("cup-export")
    async def send_file(self, reply: Reply, tap: Tap) -> None:
        file = export(_started(await self._scene(reply, tap)))
        await reply.send(replace(plain(reply.say("cup-exported")), file=file))

    @button("cup-withdraw")
    async def ask_to_withdraw(self, reply: Reply, tap: Tap) -> None:
        scene = await self._scene(reply, tap)
        if scene.cup.phase == "signup":
            await self.leave(reply, tap)
            return
        signup.withdraw(scene.cup, reply.user)  # This only raises the reason why they cannot.
        await reply.update(screens.question(scene, "cup-withdraw-question", "cup-withdraw-now"))

    @button("cup-withdraw-now")
    async def withdraw_now(self, reply: Reply, tap: Tap) -> None:
        await self.cups.change((await self._cup(reply, tap)).id, lambda cup: signup.withdraw(cup, reply.user))
        await reply.update(Screen(body=reply.say("cup-left")))

    @button("cup-cancel")
    async def ask_to_cancel(self, reply: Reply, tap: Tap) -> None:
        scene = self.director.scene(await self._managed(reply, tap), reply.say)
        await reply.update(screens.question(scene, "cup-cancel-question", "cup-cancel-now"))

    @button("cup-cancel-now")
    async def cancel_now(self, reply: Reply, tap: Tap) -> None:
        await self.cups.change(
            (await self._managed(reply, tap)).id, lambda cup: signup.close(cup, "cancelled")
        )
        await reply.update(Screen(body=reply.say("cup-cancelled")))

    def _check_place(self, reply: Reply) -> None:
        permissions.require_membership(reply, self.api)
        if not isinstance(reply.interaction.channel, discord.TextChannel):
            raise Refusal("cup-text-channel")
        if missing := permissions.missing_to_host(reply.interaction, also=permissions.TO_OPEN_THREADS):
            raise Refusal("cup-permissions", names=permissions.named(missing, reply.say))

    async def _free_name(self, reply: Reply, game: str, language: str) -> str:
        say = self.director.catalogue[language]
        name = say("cup-name", game=say(f"game-{game}"))
        taken = [cup.name for cup in await self.cups.open_on_server(reply.guild)]
        numbered = (f"{name} {number}" for number in count(2))
        return next(one for one in chain([name], numbered) if one not in taken)

    async def _seat(self, reply: Reply) -> Seat:
        """From now on the person's language is stored, for their DMs."""
        reply.person = await self.people.change(reply.user, locale=reply.locale)
        return seat_of(reply.interaction.user)

    async def _visible_cups(self, reply: Reply) -> list[Cup]:
        """The server's open cups, and then the latest that have ended."""
        ended = await cup_rows.latest_ended(self.database.read, reply.guild, ENDED_CUPS)
        cups = await self.cups.open_on_server(reply.guild) + await self.cups.get_all(ended)
        return [cup for cup in cups if _is_visible(reply, cup)]

    async def _tap_likeliest(self, reply: Reply, verb: str, cups: list[Cup]) -> None:
        """If just one of them is open in this channel, that one is meant."""
        places = (reply.channel, getattr(reply.interaction.channel, "parent_id", None))
        here = [cup for cup in cups if cup.channel in places and cup.is_open]
        await self._tap_or_ask(reply, verb, here if len(here) == 1 else cups)

    async def _tap_or_ask(self, reply: Reply, verb: str, cups: list[Cup]) -> None:
        if not cups:
            raise Refusal("cup-none")
        if len(cups) == 1:
            await self.router.route(reply, cup_tap(verb, cups[0]))
            return
        options = [self._option(self.director.scene(cup, reply.say), verb) for cup in cups]
        await reply.send(Screen(body=reply.say("cup-which"), rows=[Select(reply.say("pick-cup"), options)]))

    def _option(self, scene: CupScene, verb: str) -> Option:
        day = f"{discord.utils.snowflake_time(scene.cup.id):%Y-%m-%d}"
        return Option(
            scene.cup.name, cup_tap(verb, scene.cup).id, scene.game.emoji, detail=f"{day} · {scene.terms}"
        )

    async def _cup(self, reply: Reply, tap: Tap) -> Cup:
        if not (tap.text.isascii() and tap.text.isdecimal()) or int(tap.text) > LARGEST_ID:
            raise UnknownButton
        cup = await self.cups.get(int(tap.text))
        if not _is_visible(reply, cup):
            raise UnknownCup
        # The tap shows that the channel works, so whatever Discord refused there is worth another try.
        if reply.channel == cup.channel and not permissions.missing_to_host(reply.interaction):
            await self.director.sync.retry_blocked(cup, None, lambda: self._retries.begin(cup.id))
        return cup

    async def _scene(self, reply: Reply, tap: Tap) -> CupScene:
        return self.director.scene(await self._cup(reply, tap), reply.say)

    async def _managed(self, reply: Reply, tap: Tap) -> Cup:
        cup = await self._cup(reply, tap)
        if not cup.is_open:
            raise Refusal("cup-ended")
        if reply.user != cup.organiser.user and not access.is_moderator(reply.interaction):
            raise Refusal("cup-organiser-only")
        return cup


def _is_visible(reply: Reply, cup: Cup) -> bool:
    """Whoever is in a cup can always reach it on its server, if only to withdraw."""
    is_theirs = cup.entrant_of(reply.user) is not None or cup.organiser.user == reply.user
    guild = reply.interaction.guild  # A channel that was deleted while the bot was down is not reported.
    is_orphan = access.is_moderator(reply.interaction) and bool(guild and not guild.get_channel(cup.channel))
    return cup.guild == reply.guild and (
        is_theirs or is_orphan or access.can_see_channel(reply.interaction, cup.channel)
    )


def _started(scene: CupScene) -> CupScene:
    if not scene.cup.fixtures:
        raise Refusal("cup-not-started")
    return scene
