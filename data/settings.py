"""The settings, from the environment and from `.env` in the working directory."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values, set_key
from dotenv.parser import parse_stream

FILE = Path(".env")
TOKEN, DATABASE, RATE, BACKUP_DAYS = "DISCORD_TOKEN", "DURBAR_DATABASE", "DURBAR_RATE", "DURBAR_BACKUP_DAYS"
NAMES = (TOKEN, DATABASE, RATE, BACKUP_DAYS)
DEFAULT_DATABASE = "data/durbar.sqlite3"
DEFAULT_BACKUP_DAYS = 7
HIGHEST_RATE, MOST_BACKUP_DAYS = 1_000_000, 365


class StartupError(Exception):
    """Why the bot cannot start or go on, in one sentence that tells the host what to do."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)  # empty if there is none yet
    database: Path
    rate: int | None
    token_source: str
    backup_days: int = DEFAULT_BACKUP_DAYS


def load() -> Settings:
    """The environment wins over the file. An empty value is no value."""
    values, sources = {}, {}
    for source, given in ((str(FILE), _read_file()), ("the environment", os.environ)):
        for name in NAMES:
            if value := (given.get(name) or "").strip():
                values[name], sources[name] = value, source

    def bad(name: str, why: str) -> StartupError:
        # Never the value: a token may have been pasted on the wrong line.
        return StartupError(f"{name} in {sources.get(name, 'its default')} {why}.")

    for name, value in values.items():
        if not value.isprintable():
            raise bad(name, "holds an invisible character; type it again, in single quotes if it has a \\")

    def number(name: str, lowest: int, highest: int, example: int) -> int:
        text = values[name]
        if not (text.isdecimal() and len(text) <= len(str(highest)) and lowest <= int(text) <= highest):
            raise bad(name, f"must be a whole number from {lowest} to {highest}, such as {example}")
        return int(text)

    rate = number(RATE, 1, HIGHEST_RATE, example=50) if RATE in values else None
    days = (
        number(BACKUP_DAYS, 0, MOST_BACKUP_DAYS, example=7) if BACKUP_DAYS in values else DEFAULT_BACKUP_DAYS
    )
    # Path.expanduser would raise for the home of a user who does not exist.
    database = Path(os.path.realpath(os.path.expanduser(values.get(DATABASE, DEFAULT_DATABASE))))  # noqa: PTH111
    return Settings(values.get(TOKEN, ""), database, rate, sources.get(TOKEN, ""), days)


def save_token(token: str) -> None:
    """Keeps the file's other lines, and leaves it readable by its owner only."""
    try:
        FILE.touch(0o600)
        FILE.chmod(0o600)
        set_key(FILE, TOKEN, token, quote_mode="always", follow_symlinks=True)
    except OSError as error:
        raise StartupError(f"The token could not be saved in {FILE.absolute()}: {reason(error)}.") from None


def reason(error: BaseException) -> str:
    """The system's own words, without its error number."""
    return (getattr(error, "strerror", None) or str(error) or type(error).__name__).rstrip(".")


def _read_file() -> dict[str, str | None]:
    try:
        text = FILE.read_text("utf-8-sig")
    except FileNotFoundError:
        return {}
    except UnicodeDecodeError:
        raise StartupError(f"{FILE.absolute()} is not UTF-8 text; save it again as UTF-8.") from None
    except OSError as error:
        raise StartupError(f"{FILE.absolute()} cannot be read: {reason(error)}.") from None

    # The library would skip a line that it cannot read, and the bot would start on a default.
    for name, value, (written, start), unreadable in parse_stream(io.StringIO(text)):
        blank_lines = written.removesuffix(written.lstrip()).count("\n")
        line = start + blank_lines
        well_formed = not name or (value is not None and name.isascii() and name.isprintable())
        if unreadable or not well_formed:
            raise StartupError(f"Line {line} of {FILE.absolute()} cannot be read; write it as NAME=value.")
        if name and name not in NAMES and (name.upper() == TOKEN or name.upper().startswith("DURBAR")):
            raise StartupError(
                f"Line {line} of {FILE.absolute()} names no setting; they are {', '.join(NAMES)}."
            )
    return dotenv_values(stream=io.StringIO(text))
