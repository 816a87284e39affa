import pytest
from playwright.async_api import expect

from tools.demo.run import opened
from tools.visitor import CHROMIUM, DEVICES, PATIENCE_MS, Visitor, chromium

expect.set_options(timeout=PATIENCE_MS)


def pytest_generate_tests(metafunc):
    if "any_device" in metafunc.fixturenames:
        metafunc.parametrize("any_device", DEVICES if metafunc.config.getoption("long") else ["phone"])


@pytest.fixture
async def demo(capfd):
    async with opened(pause=0, warms_up=False) as demo:
        yield demo
    assert not demo.chat.fake.unknown and not demo.chat.fake.over_limits
    assert capfd.readouterr().err == ""  # the log of the bot's process


@pytest.fixture
async def arrive(demo):
    """Opens the page on a device. An error in its console, or a request to anywhere else, fails the test."""
    if not CHROMIUM:
        pytest.skip("chromium is not on the PATH")
    visitors = []

    async def open_page(device):
        visitors.append(await Visitor.arrive(browser, demo.url, device))
        return visitors[-1]

    async with chromium() as browser:
        yield open_page
        for visitor in visitors:
            assert not visitor.errors
            loaded = await visitor.page.evaluate(
                "performance.getEntriesByType('resource').map(one => one.name)"
            )
            assert loaded and all(address.startswith(demo.url) for address in loaded)
