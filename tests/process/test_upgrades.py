"""What earlier releases stored opens whole, and a change of format is safe."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.model.slots import BOARD, PING, RESULT, Failures, Purpose, Slot
from data.store import database as storage
from data.store import records
from data.store.messages import MessageState, MessageStore
from tools.loopback import stored_tables, whole_answer
from tools.make_db_fixture import CUP_NAME, GUILD, MODERATOR, contents, fixture_server
from tools.standin import messages

FIXTURES = sorted(Path(__file__).parents[1].joinpath("fixtures").glob("*.sqlite3"))


def restored(fixture, folder):
    (folder / "data").mkdir()
    return Path(shutil.copy(fixture, folder / "data" / "durbar.sqlite3"))


def version(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_every_format_has_a_fixture():
    formats = range(1, len(list(storage.MIGRATIONS.glob("*.sql"))) + 1)
    assert {path.stem for path in FIXTURES} == {f"format-{number}" for number in formats}


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_an_old_database_opens_whole_and_is_played_to_the_end(fixture, tmp_path, long):
    database, note = restored(fixture, tmp_path), json.loads(fixture.with_suffix(".json").read_text())
    assert await contents(database) == note["tables"]

    if not long and fixture not in (FIXTURES[0], *FIXTURES[-2:]):
        return  # The oldest is played on through the same migrations.

    async with fixture_server(tmp_path) as (host, finished, running), asyncio.timeout(120):
        fake = host.fake

        async def answer_to(command):
            return messages.text(
                await whole_answer(await fake.slash(finished[0].channel, MODERATOR, command))
            )

        jaipur_rating, tsar_rating = (table["seats"][0][2] for table in note["tables"][:2])
        assert str(jaipur_rating) in await answer_to("games top")
        assert str(tsar_rating) in await answer_to("games stats")
        assert "Slow" in await answer_to("games-admin settings")
        for party, button in zip(running, note["buttons"][2:], strict=True):
            panel = await whole_answer(await fake.click(fake.post(party.channel), MODERATOR, button))
            assert "Round" in messages.text(panel)
            await fake.slash(party.channel, MODERATOR, f"{party.game} board")
        if len(note["tables"]) > len(finished + running):  # From format 4 on, there is a cup.
            assert CUP_NAME in await answer_to("cup standings")
        await asyncio.gather(*(party.finish(resign_after=None if long else 12) for party in running))
    after = await contents(database)
    assert after[:2] == note["tables"][:2]
    assert all(table["places"] for table in after[:4])


async def test_format_1_gets_its_rated_games_in_the_order_in_which_they_ended(tmp_path):
    database = restored(FIXTURES[0], tmp_path)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE seats SET game = 'jaipur'")
        db.execute("UPDATE tables SET active = -id")  # The game that was opened last ended first.
    await contents(database)
    with closing(sqlite3.connect(database)) as db:
        order = db.execute("SELECT nth FROM seats WHERE seat = 0 AND rating NOT NULL ORDER BY table_id")
        assert order.fetchall() == [(2,), (1,)]


async def test_format_5_gets_its_rated_games_added_up_by_month(tmp_path):
    database = restored(FIXTURES[4], tmp_path)
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE tables SET active = 0")
        changes = db.execute("SELECT change FROM seats WHERE game = 'tsar' AND change NOT NULL").fetchall()
    async with stored_tables(database) as (opened, _):
        climbers = await records.top_of_month(opened.read, GUILD, "tsar", "1970-01", 10)
    assert [(one.gain,) for one in climbers] == sorted(changes, reverse=True) != []


async def test_format_2_keeps_all_that_it_knew_of_a_tables_messages(tmp_path):
    database = restored(FIXTURES[1], tmp_path)
    posts = {
        "board": {"message": 11, "count": 3, "below": 2, "retired": [9], "doubt": 50.5, "in_words": True},
        "results": {"count": 2, "sending": True},
        "dm:1": {"fault": "gone", "failures": 2, "failed": 40.0, "hinted": True},
        "ping": {"message": 12, "cue": "reminder 17", "fault": "hiccup", "failures": 1, "failed": 41.0},
        "ping-notice-dm:0": {"message": 13, "cue": "invite"},
    }
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("UPDATE posts SET posts = ?", [json.dumps(posts).encode()])
        (table,) = db.execute("SELECT table_id FROM posts").fetchone()
    async with stored_tables(database) as (opened, _):
        states = (await MessageStore(opened).get(table)).states
    assert states == {
        BOARD: MessageState(
            11, 3, purpose=Purpose("below-results", 2), retired=(9,), recheck_at=50.5, words_only=True
        ),
        RESULT: MessageState(serial=2, sending=True),
        Slot("panel", 1): MessageState(failures=Failures("gone", 2, 40), owner_told=True),
        PING: MessageState(12, purpose=Purpose("reminder", 17), failures=Failures("temporary", 1, 41)),
        Slot("notice", 0): MessageState(13, purpose=Purpose("invite")),
    }


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """The newest fixture, and the file of a migration to come."""
    folder = Path(shutil.copytree(storage.MIGRATIONS, tmp_path / "migrations"))
    monkeypatch.setattr(storage, "MIGRATIONS", folder)
    return restored(FIXTURES[-1], tmp_path), folder / "999_next.sql"


async def test_a_migration_makes_a_copy_first(next_format):
    database, script = next_format
    old, before = version(database), await contents(database)
    script.write_text("ALTER TABLE servers ADD COLUMN motto TEXT")
    assert await contents(database) == before
    (copy,) = database.parent.glob("*.backup")
    assert (version(copy), version(database)) == (old, old + 1)


async def test_a_migration_that_fails_changes_nothing(next_format):
    database, script = next_format
    before = await contents(database)
    script.write_text("DELETE FROM log; SELECT nothing FROM nowhere")
    with pytest.raises(sqlite3.OperationalError):
        await contents(database)
    script.unlink()
    assert await contents(database) == before
