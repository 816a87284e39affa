"""Copies of the database."""

import glob
import sqlite3
import time
from contextlib import closing
from pathlib import Path

KEEP_SECONDS = 30 * 24 * 3600


def copy(database: Path, target: Path) -> None:
    """A consistent copy, also while the bot runs. It never replaces a file, and leaves none on failure."""
    with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=rw", uri=True)) as source:
        target.touch(0o600, exist_ok=False)
        try:
            source.execute("VACUUM INTO ?", (str(target),))
        except BaseException:
            target.unlink()
            raise


def before_migration(database: Path, version: int) -> None:
    copy(database, database.with_name(f"{database.name}.v{version}-{time.time_ns()}.backup"))


def expire(database: Path) -> None:
    """Delete old automatic copies, which may name people who have since asked to be forgotten."""
    for backup in database.parent.glob(f"{glob.escape(database.name)}.v*.backup"):
        if backup.stat().st_mtime < time.time() - KEEP_SECONDS:
            backup.unlink()
