"""The bot's signs of life, from which the clock goes on after a restart."""

from data.model.moment import Moment
from data.store.database import Connection
from data.store.queries import OPEN


async def write(db: Connection, now: Moment) -> None:
    await db("UPDATE clock SET alive = ?, downtime = ?", now.time, now.downtime)


async def last_sign_of_life(db: Connection) -> Moment:
    """A heartbeat or an act, whichever came later in play time."""
    ((time, downtime),) = await db(
        "SELECT * FROM (SELECT alive, downtime FROM clock"
        f" UNION ALL SELECT active, active_downtime FROM tables WHERE {OPEN})"
        " ORDER BY alive - downtime DESC LIMIT 1"
    )
    return Moment(time, downtime)


async def wake_all(db: Connection, now: Moment) -> None:
    for name in ("tables", "cups"):
        await db(f"UPDATE {name} SET wake = ?1 WHERE wake > ?1", now.time)
