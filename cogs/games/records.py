"""A person's tables and results, and a server's leaderboard."""

from cogs.house import House
from cogs.reply import Reply
from cogs.tap import Tap
from cogs.upkeep.publisher import Publisher
from cogs.wire.screen import OPTIONS, Button, Picture, Screen, Select, lines, rows_of
from data import acts, directory, records
from data.clock import Moment
from data.records import PROVISIONAL_GAMES, Tally
from data.table import Table
from render.catalogue import Say
from render.charts import Line, chart
from render.text import cleaned, clipped, escaped
from rules.ai import LEVELS
from rules.game import Refusal

LEADERS = 15
LIST_STATES = ("awaited", "away", "claim", "takeover", "invited", "lobby", "running")  # in the list's order
LISTED_SERVERS = 6  # their records fit in a message
LIST_LINE = 150  # 25 of these fit in a message


class Records:
    def __init__(self, house: House, publisher: Publisher) -> None:
        self._house, self._publisher = house, publisher

    async def tables(self, reply: Reply) -> None:
        house, say = self._house, reply.say
        entries = await directory.of_person(house.store.read, reply.user)
        entries.sort(key=lambda entry: entry.invited)  # Invitations must not crowd out a person's own tables.
        tables = await house.tables.get_all(entry.id for entry in entries[:OPTIONS])
        tables = [table for table in tables if table.seat_of(reply.user) is not None]  # It may have changed.
        states = {table.id: _state(table, reply.user, house.clock.now()) for table in tables}
        if not tables:
            raise Refusal("list-empty")
        rows, options = [], []
        for table in sorted(tables, key=lambda table: LIST_STATES.index(states[table.id])):
            scene, link = house.scene(table, say), await self._publisher.link(table)
            lead = f"{scene.game.emoji} [{scene.title}]({link}) {say(f'list-{states[table.id]}')} · "
            others = [
                name for seat, name in zip(table.seats, scene.spoken, strict=True) if seat.user != reply.user
            ]
            rows.append(_fitted(lead, say("list-comma").join(others)))
            options.append(house.option(table, Tap("play", table.id), say))
        await reply.tell(
            Screen(f"### {say('list-heading')}", None, lines(*rows), [Select(say("list-open"), options)])
        )

    async def stats(self, reply: Reply, user: int, name: str, game: str | None) -> None:
        db, say, name = self._house.store.read, reply.say, cleaned(name)
        mine = user == reply.user
        if not (mine or reply.guild):
            raise Refusal("servers-only")
        if not reply.guild:
            await self._stats_by_server(reply, name, game)
            return
        tallies = await records.tallies(db, user, reply.guild, with_dms=mine)
        duels = {} if mine else await records.head_to_head(db, reply.user, user, reply.guild)
        body, charts = [], []
        for one in [game] if game else self._house.games:
            body.append(f"**{self._house.games[one].emoji} {say(f'game-{one}')}**")
            ratings = await records.rating_history(db, user, reply.guild, one)
            body += _record(one, tallies, ratings, say)
            if one in duels:
                ahead, level, behind = duels[one]
                body.append(say("stats-duel", ahead=ahead, level=level, behind=behind))
            if ratings:
                charts.append(_chart(one, name, ratings, say))
        if await records.is_unranked(db, user, reply.guild):
            body.append(say("stats-unranked"))
        head = f"### {say('stats-heading', name=escaped(name))}"
        await reply.tell(Screen(head, charts[0] if charts else None, lines(*body)))
        for picture in charts[1:]:
            await reply.add(Screen(picture=picture))

    async def _stats_by_server(self, reply: Reply, name: str, game: str | None) -> None:
        db, say, games = self._house.store.read, reply.say, self._house.games
        guilds, body = await records.servers_of(db, reply.user), []
        for id in guilds[:LISTED_SERVERS]:
            guild = reply.interaction.client.get_guild(id)
            unnamed = say("stats-other-server" if id else "stats-in-dms")
            body.append(f"### {escaped(clipped(cleaned(guild.name), 40)) if guild else unnamed}")
            tallies = await records.tallies(db, reply.user, id, with_dms=False)
            for one in [game] if game else games:
                body.append(f"**{games[one].emoji} {say(f'game-{one}')}**")
                body += _record(one, tallies, await records.rating_history(db, reply.user, id, one), say)
        if len(guilds) > LISTED_SERVERS:
            body.append(say("stats-more-servers"))
        head = f"## {say('stats-heading', name=escaped(name))}"
        await reply.tell(Screen(head, None, lines(*body) or say("stats-none")))

    async def top(self, reply: Reply, tap: Tap) -> None:
        games, say = self._house.games, reply.say
        if tap.text not in games:
            raise Refusal("no-such-button")
        if not reply.guild:
            raise Refusal("servers-only")
        leaders = await records.top(self._house.store.read, reply.guild, tap.text, LEADERS)
        rows = [
            say(
                "top-provisional" if one.provisional else "top-row",
                place=one.place,
                name=escaped(one.name) or say("nameless"),
                rating=str(one.rating),
                games=one.games,
            )
            for one in leaders
        ]
        others = [
            Button(say(f"game-{name}"), Tap("top", text=name), emoji=game.emoji)
            for name, game in games.items()
            if name != tap.text
        ]
        head = f"### {say('top-heading', game=say(f'game-{tap.text}'))}"
        await reply.update(Screen(head, None, lines(*rows) or say("top-empty"), rows_of(others)))


def _state(table: Table, user: int, now: Moment) -> str:
    """What a person can do at a table: one of LIST_STATES."""
    index = table.seat_for(user)
    if table.phase == "lobby":
        return "invited" if table.seats[index].invited else "lobby"
    if table.seats[index].away:
        return "away"
    if index in table.awaited:
        return "awaited"
    return next(iter(acts.choices(table, now)), "running")


def _fitted(lead: str, names: str) -> str:
    while names and len(lead + escaped(names)) > LIST_LINE:
        names = clipped(names, len(names) - 1) if len(names) > 1 else ""
    return (lead + escaped(names)).removesuffix(" · ")


def _record(game: str, tallies: dict[tuple[str, str], Tally], ratings: list[int], say: Say) -> list[str]:
    told = []
    if (tally := tallies.get((game, ""))) and ratings:
        key = "stats-provisional" if tally.games < PROVISIONAL_GAMES else "stats-rated"
        told.append(say(key, rating=str(ratings[-1]), wins=tally.wins, games=tally.games))
    for level in LEVELS:
        if tally := tallies.get((game, level)):
            told.append(say("stats-computer", level=level, wins=tally.wins, games=tally.games))
    return told or [say("stats-none")]


def _chart(game: str, name: str, ratings: list[int], say: Say) -> Picture:
    title = say("stats-chart", game=say(f"game-{game}"))
    alt = say(
        "stats-chart-alt", title=title, first=str(ratings[0]), best=str(max(ratings)), last=str(ratings[-1])
    )
    return Picture(chart, (title, (Line(name, tuple(ratings)),)), alt)
