"""Copies of the database: on request, before a migration, and every day."""

import errno
import glob
import os
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path

MIGRATION_COPY_SECONDS = 30 * 24 * 3600
SPARE_BYTES = 50 << 20  # A daily backup must leave the games this much of the disk.
STEPS_BETWEEN_CHECKS = 100_000  # of SQLite's, before it asks whether to give up


def copy(database: Path, target: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """A checked copy, also while the bot runs. It replaces no file, and leaves none if it fails."""
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=rw", uri=True)) as source:
        target.touch(0o600, exist_ok=False)
        try:
            _write(source, target, give_up)
            _check(target, give_up)
        except BaseException:
            target.unlink()
            raise


def before_migration(database: Path, version: int) -> None:
    copy(database, database.with_name(f"{database.name}.v{version}-{time.time_ns()}.backup"))


def expire_migration_copies(database: Path) -> None:
    """They may name people who have since asked to be forgotten."""
    for backup in database.parent.glob(f"{glob.escape(database.name)}.v*.backup"):
        if backup.stat().st_mtime < time.time() - MIGRATION_COPY_SECONDS:
            backup.unlink()


class DailyBackups:
    """One for each day, in the folder `backups` beside the database."""

    def __init__(self, database: Path, days: int) -> None:
        self._database, self.days = database, days
        self._folder = database.parent / "backups"

    def latest(self, today: date) -> date | None:
        return max((day for day in self._by_day() if day <= today), default=None)

    def update(self, today: date, give_up: Callable[[], bool]) -> Path | None:
        """Delete the old ones, and make today's if it is missing. Gives the new file."""
        self._expire(today)
        if not self.days or self.latest(today) == today:
            return None
        self._folder.mkdir(0o700, exist_ok=True)
        unfinished = self._folder / f"{self._database.name}.partial"
        unfinished.unlink(missing_ok=True)
        if shutil.disk_usage(self._folder).free < self._size() + SPARE_BYTES:
            raise OSError(errno.ENOSPC, "Too little disk space is free")
        copy(self._database, unfinished, give_up)
        made = unfinished.rename(self._folder / f"{today}-{self._database.name}")
        self._expire(today)
        return made

    def _expire(self, today: date) -> None:
        by_day = self._by_day()
        kept = {today - timedelta(age) for age in range(self.days)}
        # Today's date may be the wrong one, so later backups stay until a full set replaces them.
        if not kept <= by_day.keys():
            kept |= {day for day in by_day if day > today}
        if self.days and (latest := self.latest(today)):
            kept.add(latest)  # Backups that keep failing must not leave none at all.
        for day in by_day.keys() - kept:
            by_day[day].unlink()

    def _by_day(self) -> dict[date, Path]:
        found = {}
        for path in self._folder.glob(f"????-??-??-{glob.escape(self._database.name)}"):
            with suppress(ValueError):
                found[date.fromisoformat(path.name.removesuffix(f"-{self._database.name}"))] = path
        return found

    def _size(self) -> int:
        files = (self._database, self._database.with_name(f"{self._database.name}-wal"))
        return sum(file.stat().st_size for file in files if file.exists())


def _write(source: sqlite3.Connection, target: Path, give_up: Callable[[], bool]) -> None:
    with target.open("rb+") as file:

        def on_progress() -> bool:
            os.fsync(file)  # Flushing all of it at the end would keep the disk from moves for a second.
            return give_up()

        source.set_progress_handler(on_progress, STEPS_BETWEEN_CHECKS)
        source.execute("VACUUM INTO ?", (str(target),))
        os.fsync(file)  # VACUUM INTO does not do this itself.


def _check(backup: Path, give_up: Callable[[], bool]) -> None:
    with closing(sqlite3.connect(backup)) as db:
        db.set_progress_handler(give_up, STEPS_BETWEEN_CHECKS)
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the copy is damaged")
