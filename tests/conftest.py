import logging
import os
from pathlib import Path

import pytest

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the bot's workers; more threads only get in each other's way

from tests.support.games import COGS
from tests.support.simulated_server import simulated_server


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path / "durbar.sqlite3") as server:
        yield server


@pytest.fixture
async def server_of_all_games(tmp_path):
    """With the example game too."""
    async with simulated_server(tmp_path / "durbar.sqlite3", cogs=COGS) as server:
        yield server


@pytest.fixture(autouse=True)
def no_errors_logged(request, caplog):
    """A handler's exception may reach nothing but the log."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
        assert not errors, [caplog.handler.format(record) for record in errors]


@pytest.fixture(scope="session")
def shared():
    def find(name):
        path = Path(os.environ.get("DURBAR_SHARED", Path(__file__).parents[2] / "shared")) / name
        if not path.exists():
            pytest.skip(f"{name} is not in the folder named by DURBAR_SHARED")
        return path

    return find
