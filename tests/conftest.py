import gc
import logging
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the bot's workers; more threads only get in each other's way


def pytest_addoption(parser):
    parser.addoption(
        "--long", action="store_true", help="play every whole game, and the browser tests at full length"
    )


def pytest_configure(config):
    if "TESTS_RENDERED_SVG" not in os.environ:  # The processes that run the tests inherit these.
        folder = TemporaryDirectory(prefix="durbar-svg-")
        config.add_cleanup(folder.cleanup)
        os.environ["TESTS_RENDERED_SVG"] = folder.name
        paths = (str(Path(__file__).parent / "support" / "startup"), os.environ.get("PYTHONPATH"))
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    gc.freeze()  # Otherwise every full collection walks through all that has been imported.
    gc.set_threshold(20_000)


@pytest.fixture
def long(request):
    return request.config.getoption("long")


@pytest.fixture(autouse=True)
def no_errors_logged(request, caplog):
    """A handler's exception may reach nothing but the log."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        errors = [record for record in records if record.levelno >= logging.ERROR]
        assert not errors, [caplog.handler.format(record) for record in errors]


@pytest.fixture(scope="session")
def shared():
    def find(name):
        path = Path(os.environ.get("DURBAR_SHARED", Path(__file__).parents[2] / "shared")) / name
        if not path.exists():
            pytest.skip(f"{name} is not in the folder named by DURBAR_SHARED")
        return path

    return find
