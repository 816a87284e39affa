"""A simulated server with the real bot in it, and tables to play at. It all runs in virtual time."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, contextmanager
from random import Random
from unittest import mock

from cogs.core import render_queue, tap
from data.model.acts import Act
from data.model.standings import EARNEST_MOVES
from tests.support import savings
from tests.support.discord_server import DiscordServer
from tools.simulation import simulation
from tools.simulation.loop import START
from tools.standin import limits
from tools.standin.rate_limits import UNLIMITED_RATE


def in_earnest(table):
    return all(seat.moves >= EARNEST_MOVES for seat in table.seats if seat.present)


class SimulatedServer(DiscordServer):
    def __init__(self, simulation):
        super().__init__(simulation)
        self.game = "jaipur"  # the one that was dealt last
        self.rng = Random(1)

    # What the channel shows

    def boards(self, channel=None):
        return [one for one in self.messages(channel) if not one.plain and one.controls]

    @property
    def board(self):
        return self.boards()[-1]

    @property
    def pings(self):
        return [one for one in self.messages() if one.plain]

    @property
    def results(self):
        return [one for one in self.messages() if not one.plain and not one.controls]

    @property
    def over(self):
        return "rematch" in self.board.verbs

    async def table(self):
        """The table behind the newest board."""
        return await self.bot.tables.get(tap.parse(self.board.controls[0]["custom_id"]).table)

    async def awaits(self, player):
        table = await self.table()
        return table.seat_of(player.id) in table.awaited

    async def awaited(self, players):
        """The first of these players who is."""
        for player in players:
            if await self.awaits(player):
                return player
        raise AssertionError("nobody is awaited")

    # Dealing

    async def jaipur(self, players=None, **options):
        """Two traders at a dealt table, the one who is to move first."""
        return await self._in_turn_order(await self.seat("jaipur", players or self.members(2), **options))

    async def tsar(self, players=3, **options):
        """Players at a dealt table, in the order of their turns if they all are people."""
        players = self.members(players) if isinstance(players, int) else players
        return await self._in_turn_order(await self.seat("tsar", players, **options))

    async def seat(self, game, players, **options):
        """Any game, by its name, dealt to these players. The first of them opens the table."""
        self.game = game
        host, *guests = players
        await host.slash(f"{game} start", **options)
        await self._catch_up()
        for guest in guests:
            await guest.press(self.board, "join")
        await self._catch_up()
        if "start" in self.board.verbs:
            await host.press(self.board, "start")
            await self._catch_up()
        return players

    # Playing

    async def step(self, players):
        """Whoever is awaited makes one move, through Play."""
        player = await self.awaited(players)
        assert await player.move_on(await player.press(self.board, "play"), self.rng)
        return player

    async def play_until(self, players, done):
        while not done():
            await self.step(players)
            await self._catch_up()

    async def play_out_by_commands(self, players):
        while not self.over:
            for player in players:
                if await self.awaits(player):
                    answer = await player.type_move(self.rng)
                    assert answer.pictures, answer
            await self._catch_up()

    async def play_out_by_buttons(self, players, panel_of):
        """`panel_of` gives the message on which a player taps."""
        while not self.over:
            moved = [await player.move_on(panel_of(player), self.rng) for player in players]
            assert any(moved)
            await self._catch_up()

    async def duel(self, winner, loser):
        """A game of Jaipur that lasts long enough to be rated."""
        await self.jaipur([winner, loser])
        await self.fast_forward(in_earnest)
        await loser.resign()
        await self._catch_up()

    async def fast_forward(self, done=lambda table: table.ending, table=None):
        """Play on below Discord, for tests that are about what comes after."""
        table = await self.host.run(self._play_unseen(table or await self.table(), done))
        await self.settle()
        return table

    async def _play_unseen(self, table, done):
        tables = self.bot.tables
        with mock.patch.object(tables, "on_change", lambda table: None):
            while not done(table):
                table = await tables.act(table.id, self._random_act)
        tables.on_change(table)
        return table

    def _random_act(self, table):
        seat = table.waiting.seats[0]
        move = self.rng.choice(table.game.moves(table.view(seat)))
        return Act("move" if table.seats[seat].present else "computer", seat, table.game.write(move))

    async def _in_turn_order(self, players):
        first = players.index(await self.awaited(players))
        return [*players[first:], *players[:first]]

    async def _catch_up(self):
        """Where Discord is harsh, the board lags behind the answers. Otherwise the bot is idle already."""
        if self.harsh:
            await self.settle()


@asynccontextmanager
async def simulated_server(database, seed=1, pause=0, cogs=None, harsh=False):
    """Deals come from `seed`, and every request is held to Discord's limits at the end.

    With `harsh`, Discord has its rate limits and delays, and an action returns as soon as it is answered.
    Otherwise an action returns when the bot is idle, which takes a tenth of a second.
    """
    await _rewind_calendar()
    draw = render_queue._draw
    async with simulation(
        database,
        seed,
        harsh=harsh,
        games=cogs,
        pause=pause,
        rate=None if harsh else UNLIMITED_RATE,
        real_computers=True,
    ) as parts:
        with _adjusted(seed, draw, harsh):
            server = SimulatedServer(parts)
            await server.host.start()
            await server.bot.wait_until_ready()
            await server.settle()
            yield server
    assert not server.host.command_errors
    assert not server.fake.unknown
    for call in server.calls:
        limits.check_request(call.body)


async def _rewind_calendar():
    """Every server begins at the same moment, so that a test's second one has the first's ids and times."""
    loop = asyncio.get_running_loop()
    await asyncio.sleep(1 - loop.time() % 1)
    loop.suspend(round(START - loop.true_time()))


@contextmanager
def _adjusted(seed, draw, harsh):
    """The simulation marks its pictures, deals in its own way, and lets thread work take time."""
    replacements = {
        "cogs.core.render_queue._draw": draw,
        **savings.REPLACEMENTS,
        "data.lobbies.secrets": mock.Mock(randbits=Random(seed).getrandbits),
    }
    if not harsh:
        replacements["tools.simulation.threads.STATEMENT_SECONDS"] = (0, 0)
        replacements["tools.simulation.threads.JOB_SECONDS"] = (0, 0)
    with ExitStack() as stack:
        for target, replacement in replacements.items():
            stack.enter_context(mock.patch(target, replacement))
        yield
