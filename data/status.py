"""What the running bot reports in a file beside its database, and how `durbar status` reads that."""

from pathlib import Path

import filelock
from msgspec import DecodeError, Struct, json

REPORT_SECONDS = 2
STALE_SECONDS = 30


class Report(Struct, frozen=True):
    time: float
    connected: bool
    commands_registered: bool
    request_trouble: str | None
    storage_trouble: str | None
    tables: int
    servers: int
    backup_days: int
    last_backup: str | None  # its date
    backup_trouble: str | None


class Verdict(Struct, frozen=True):
    healthy: bool
    text: str


def process_lock(database: Path) -> filelock.BaseFileLock:
    """The bot holds it while it runs. The system lets go however the process ends, so it is never stale."""
    return filelock.FileLock(f"{database}.lock", mode=0o600)


def write(database: Path, report: Report) -> None:
    unfinished = _file(database).with_suffix(".status-new")
    unfinished.touch(0o600)
    unfinished.write_bytes(json.encode(report))
    unfinished.replace(_file(database))


def remove(database: Path) -> None:
    _file(database).unlink(missing_ok=True)


def read(database: Path, now: float) -> Verdict:
    if not _is_running(database):
        return Verdict(False, f"Durbar is not running on {database}.")
    try:
        report = json.decode(_file(database).read_bytes(), type=Report)
    except FileNotFoundError, DecodeError:
        return Verdict(False, "Durbar is starting, and has not reported yet.")
    if (age := now - report.time) > STALE_SECONDS:
        return Verdict(
            False, f"Durbar has not reported for {age:.0f} seconds: it is stuck, or its disk is full."
        )
    return _verdict(report)


def _verdict(report: Report) -> Verdict:
    """A backup that failed is told, but the games go on without it, so the bot still counts as healthy."""
    problems = [report.request_trouble, report.storage_trouble]
    healthy = report.connected and report.commands_registered and not any(problems)
    lines = {
        "Discord": "connected" if report.connected else "NOT CONNECTED; waiting for it",
        "Commands": "registered" if report.commands_registered else "NOT REGISTERED; the log says why",
        "Messages": _going_well("getting through", report.request_trouble),
        "Moves": _going_well("being saved", report.storage_trouble),
        "Open tables": str(report.tables),
        "Servers": str(report.servers),
        "Last backup": _backup_line(report),
    }
    heading = "Durbar is running." if healthy else "Durbar is running, but not well."
    return Verdict(
        healthy, "\n".join([heading, *(f"{name + ':':<13}{text}" for name, text in lines.items())])
    )


def _going_well(what: str, trouble: str | None) -> str:
    return f"NOT {what.upper()} ({trouble})" if trouble else what


def _backup_line(report: Report) -> str:
    if not report.backup_days:
        return "turned off"
    last = report.last_backup or "none yet"
    return f"{last}; THE LAST TRY FAILED ({report.backup_trouble})" if report.backup_trouble else last


def _is_running(database: Path) -> bool:
    lock = process_lock(database)
    if not Path(lock.lock_file).exists():
        return False
    try:
        with lock.acquire(blocking=False):
            return False
    except filelock.Timeout:
        return True


def _file(database: Path) -> Path:
    return database.with_name(f"{database.name}.status")
