import pytest

from tests.support.games import COGS
from tests.support.simulated_server import simulated_server
from tools.simulation import VirtualLoop


def pytest_asyncio_loop_factories():
    """Every async test in this folder runs in virtual time."""
    return {"virtual": VirtualLoop}


@pytest.fixture
async def server(tmp_path):
    async with simulated_server(tmp_path / "durbar.sqlite3") as server:
        yield server


@pytest.fixture
async def server_of_all_games(tmp_path):
    """With the example game too."""
    async with simulated_server(tmp_path / "durbar.sqlite3", cogs=COGS) as server:
        yield server


@pytest.fixture
async def harsh_server(tmp_path):
    """With Discord's rate limits and delays."""
    async with simulated_server(tmp_path / "durbar.sqlite3", harsh=True) as server:
        yield server
