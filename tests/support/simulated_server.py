"""A simulated server with the real bot in it, and people to play there."""

from contextlib import asynccontextmanager
from functools import partial
from random import Random
from unittest import mock

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.builders import UserHandle

from bot import games
from cogs.app import Durbar
from data.model.acts import Act
from data.model.standings import EARNEST_MOVES
from tools.standin import limits, messages

NAMES = ("Asha", "Borys", "Chie", "Dev", "Emi", "Fedir")


def in_earnest(table):
    return all(seat.moves >= EARNEST_MOVES for seat in table.seats if seat.present)


class Message:
    """A message as it was when it was looked at."""

    def __init__(self, server, stored):
        self.stored, self.id, self.ephemeral = stored, stored.id, stored.is_ephemeral
        self.json = serializers.message_payload(server.env.backend, stored)
        self.text, self.alt = messages.text(self.json), messages.alt(self.json)
        self.labels, self.verbs = messages.labels(self.json), messages.verbs(self.json)
        self.pinged = list(stored.ping_user_ids)
        self.pictures = [server.env.backend.cdn.get(file["url"]) for file in stored.attachments]
        self.controls = messages.controls(self.json)
        self.options = {
            option["label"]: option["value"] for one in self.controls for option in one.get("options", ())
        }

    def id_of(self, label):
        return next(one["custom_id"] for one in self.controls if one.get("label") == label)

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"


class Player:
    def __init__(self, server, actor, locale):
        self.server, self.actor, self.locale = server, actor, locale
        self.id, self.name = actor.id, actor.name

    async def slash(self, name, channel=None, **options):
        options = {key: value.actor if isinstance(value, Player) else value for key, value in options.items()}
        return self._answer(await self.actor.slash(channel or self.server.channel, name, **options))

    async def slash_in_dm(self, name, **options):
        return self._answer(await self.actor.user.slash(name, **options))

    async def suggestions(self, name, option, typed="", /, **filled):
        choices = await self.actor.autocomplete(self.server.channel, name, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in choices}

    async def click(self, message, label):
        assert label in message.labels, message
        return await self.tap(message, message.id_of(label))

    async def choose(self, message, *labels):
        """Pick options, by their labels, from the last select that has them."""
        selects = [
            one for one in message.controls if labels[0] in [o["label"] for o in one.get("options", ())]
        ]
        left, values = list(selects[-1]["options"]), []
        for label in labels:
            values.append(left.pop([option["label"] for option in left].index(label))["value"])
        return await self.tap(message, selects[-1]["custom_id"], values)

    async def tap(self, message, custom_id, values=None):
        """Send any custom id, as an old or a forged message would."""
        data = {"custom_id": custom_id, "component_type": 3 if values else 2}
        in_dm = message.stored.channel_id == self.actor.user.dm_channel.id
        actor = self.actor.user if in_dm else self.actor
        result = await _component_interaction(
            actor, message.stored, data | ({"values": values} if values else {})
        )
        return self._answer(result)

    @property
    def dms(self):
        return self.server.messages(self.actor.user.dm_channel, self)

    @property
    def dm_panel(self):
        return [one for one in self.dms if one.stored.flags & limits.V2 and not one.ephemeral][-1]

    @property
    def opened(self):
        """The private messages that this player sees in the channel."""
        return [one for one in self.server.messages(viewer=self) if one.ephemeral]

    async def panel(self):
        return await self.slash(
            f"{self.server.game} {'hand' if self.server.game == 'jaipur' else 'favourites'}"
        )

    async def move_on(self, panel, rng):
        """Tap through one move, if the panel offers any."""
        while tap := messages.next_tap(panel.json, rng):
            panel = await self.tap(panel, *tap)
            assert "⚠️" not in panel.text
            if tap[0].startswith("move:"):
                return True
        return False

    async def resign(self):
        return await self.click(await self.slash(f"{self.server.game} resign"), "Resign")

    def close_dms(self):
        path = f"/channels/{self.actor.user.dm_channel.id}/messages"
        self.server.env.inject_error("POST", path, status=403, code=50007, times=None)

    def _answer(self, result):
        assert result.acknowledged
        answer = result.followups[0] if result.followups and result.deferred else result.response
        if answer is None:  # a DM panel that has since moved below a result
            return self.dm_panel
        message = Message(self.server, answer._message)
        assert message.ephemeral or message.stored.channel_id == self.actor.user.dm_channel.id
        return message


class SimulatedServer:
    def __init__(self, env, database, build_bot):
        self.env, self.database, self.build_bot = env, database, build_bot
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.players = []
        self.game = "jaipur"
        self.rng = Random(1)
        self._speak_locales()

    def member(self, name=None, locale="en-US", moderator=False):
        roles = [
            self.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
        ] * moderator
        user = self.env.create_user(name or f"{NAMES[len(self.players) % 6]}{len(self.players) // 6 or ''}")
        self.players.append(Player(self, self.guild.add_member(user, roles=roles), locale))
        return self.players[-1]

    @property
    def bot(self):
        return self.env.bot

    @property
    def durbar(self):
        return UserHandle(self.env, self.env.backend.bot_user)

    def members(self, count, **options):
        return [self.member(**options) for _ in range(count)]

    def messages(self, channel=None, viewer=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        seen = [one for one in stored if not one.is_ephemeral or (viewer and one.visible_to(viewer.id))]
        return [Message(self, one) for one in sorted(seen, key=lambda one: one.id)]

    def boards(self, channel=None):
        return [one for one in self.messages(channel) if one.stored.flags & limits.V2 and one.controls]

    @property
    def board(self):
        return self.boards()[-1]

    @property
    def pings(self):
        return [one for one in self.messages() if not one.stored.flags & limits.V2]

    @property
    def results(self):
        return [one for one in self.messages() if one.stored.flags & limits.V2 and not one.controls]

    @property
    def over(self):
        return "rematch" in self.board.verbs

    def counted_calls(self):
        return [call for call in self.env.http_requests if call.path.startswith(("/channels", "/users"))]

    async def jaipur(self, players=None, **options):
        """Two traders at a dealt table, the one who is to move first."""
        self.game = "jaipur"
        first, second = players or self.members(2)
        await first.slash("jaipur start", **options)
        await second.tap(self.board, self._id(self.board, "join"))
        return (first, second) if await self.awaits(first) else (second, first)

    async def tsar(self, players=3, **options):
        """Players at a dealt table, in the order of their turns if they all are people."""
        self.game = "tsar"
        players = self.members(players) if isinstance(players, int) else list(players)
        await players[0].slash("tsar start", **options)
        for player in players[1:]:
            await player.tap(self.board, self._id(self.board, "join"))
        await players[0].tap(self.board, self._id(self.board, "start"))
        first = [await self.awaits(player) for player in players].index(True)
        return players[first:] + players[:first]

    async def seat(self, game, players):
        """Any game, dealt to these players."""
        self.game = game.name
        await players[0].slash(f"{game.name} start")
        for player in players[1:]:
            await player.tap(self.board, self._id(self.board, "join"))
        if "start" in self.board.verbs:
            await players[0].tap(self.board, self._id(self.board, "start"))
        return players

    async def table(self):
        """The table behind the newest board."""
        with self.env._bot_scope():
            return await self.bot.tables.get(int(self.board.controls[0]["custom_id"].split(":")[1]))

    async def awaits(self, player):
        table = await self.table()
        return table.seat_of(player.id) in table.awaited

    async def step(self, players):
        """Whoever is awaited makes one move, through Play."""
        for player in players:
            if await self.awaits(player):
                assert await player.move_on(
                    await player.tap(self.board, self._id(self.board, "play")), self.rng
                )
                return player
        raise AssertionError("nobody is awaited")

    async def play_until(self, players, done):
        while not done():
            await self.step(players)

    async def duel(self, winner, loser):
        """A game of Jaipur that lasts long enough to be rated."""
        await self.jaipur([winner, loser])
        await self.fast_forward(in_earnest)
        await loser.resign()

    async def fast_forward(self, done=lambda table: table.ending):
        """Play on below Discord, for tests that are about what comes after."""
        bot, table = self.bot, await self.table()
        told, bot.tables.on_change = bot.tables.on_change, lambda table: None
        while not done(table):
            seat = table.waiting.seats[0]
            text = table.game.write(self.rng.choice(table.game.moves(table.view(seat))))
            act = Act("move" if table.seats[seat].present else "computer", seat, text)
            with self.env._bot_scope():
                table = await bot.tables.act(table.id, lambda _, act=act: act)
        bot.tables.on_change = told
        with self.env._bot_scope():
            told(table)
        await self.env.settle()
        return table

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def hide_channel_from(self, player):
        hidden = discord.Permissions(view_channel=True).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(player.id, 1, 0, hidden))
        await self.env.settle()

    async def restart(self, down=0, meanwhile=None):
        """As after a crash: the old bot gets no last words."""
        await self.env.settle()
        old = self.env.bot
        await old.tasks.stop(0)
        old.clock._timer.cancel()
        await self.env.advance_time(down)
        if meanwhile:
            await old.release_resources()
            meanwhile()
        await self.env.restart_bot(self.build_bot())
        await old.release_resources()
        self._speak_locales()

    def _speak_locales(self):
        parsers = self.bot._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def in_their_locale(data):
            user = int((data.get("member") or data)["user"]["id"])
            self.last_event = data | {"locale": next(one.locale for one in self.players if one.id == user)}
            parse(self.last_event)

        parsers["INTERACTION_CREATE"] = in_their_locale

    @staticmethod
    def _id(message, verb):
        return next(one["custom_id"] for one in message.controls if one["custom_id"].startswith(f"{verb}:"))


@asynccontextmanager
async def simulated_server(database, seed=1, pause=0, cogs=None):
    """Deals come from `seed`, and every request is held to Discord's limits at the end."""
    build_bot = partial(Durbar, cogs or games(), database, rate=100_000, pause=pause)
    env = simcord.Env(build_bot(), shard_count=1, settle_timeout=60)
    schedule = env._schedule_timer

    def only_short_timers_are_real(record, *rest):
        if (
            record.when - env._virtual_time < 0.2
        ):  # the rest wait for `SimulatedServer.wait`, however busy the machine
            schedule(record, *rest)

    env._schedule_timer = only_short_timers_are_real
    with (
        mock.patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=0.0005),
        mock.patch("data.lobbies.secrets", mock.Mock(randbits=Random(seed).getrandbits)),
    ):
        await env.start()
        try:
            yield SimulatedServer(env, database, build_bot)
        finally:
            await env.shutdown()
            await env.bot.release_resources()
    env.raise_errors()
    for request in env.http_requests:
        limits.check_request(request.json)
