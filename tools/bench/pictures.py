"""The time and size of boards and panels, without Discord."""

import io
import secrets
import time
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from PIL import Image

from bot import games
from cogs.screens.game_ui import AnyGameUI
from render.catalogue import ENGLISH, LANGUAGES, Catalogue, Say
from tools.bench.measure import median, report, scaled, spread
from tools.bench.scripts import random_script

GAMES = 6
PICTURES_A_BASELINE = 25  # Pillow's default save is too slow to time for every picture.
SLOW_SECONDS = 0.005
SHORTEST_NAME_BYTES, MORE_BYTES_A_SEAT = 4, 3


@dataclass
class Samples:
    seconds: list[float] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    baseline_seconds: list[float] = field(default_factory=list)


async def run(folder: Path, scale: float) -> None:
    catalogue = Catalogue(*(cog.game.sentences for cog in games()))
    for game in (cog.game for cog in games()):
        list(game.pictures.warm(catalogue[ENGLISH]))
        samples = Samples()
        for language in islice(cycle(LANGUAGES), scaled(GAMES, scale)):
            _draw_a_game(game, catalogue[language], samples)
        _report(game.name, samples)


def _draw_a_game(game: AnyGameUI, say: Say, samples: Samples) -> None:
    """Every position of a full table, as a board and as a panel by turns."""
    script = random_script(game.rules, game.rules.players[-1], secrets.randbits(64))
    lengths = (SHORTEST_NAME_BYTES + MORE_BYTES_A_SEAT * seat for seat in range(script.players))
    names = tuple(map(secrets.token_urlsafe, lengths))
    for index, step in enumerate(script.steps):
        view = game.rules.view(step.state, step.seat if index % 2 else None)
        began = time.process_time()
        png = game.pictures.position(view, names, None, say)
        samples.seconds.append(time.process_time() - began)
        assert png
        samples.sizes.append(len(png))
        if index % PICTURES_A_BASELINE == 0:
            samples.baseline_seconds.append(_time_default_save(png))


def _time_default_save(png: bytes) -> float:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    began = time.process_time()
    image.save(io.BytesIO(), "PNG")
    return time.process_time() - began


def _report(game: str, samples: Samples) -> None:
    times, sizes, baseline = samples.seconds, samples.sizes, median(samples.baseline_seconds)
    slow = [seconds for seconds in times if seconds > SLOW_SECONDS]
    report(
        f"{game}: CPU for a board or panel",
        f"{spread(times)}; {len(slow)} of {len(times)} over {1000 * SLOW_SECONDS:.0f} ms",
    )
    report(
        "  Pillow's default save alone",
        f"{1000 * baseline:.1f} ms, {baseline / median(times):.1f} times as long",
    )
    report("  size", f"{median(sizes) / 1000:.0f} KB median, {max(sizes) / 1000:.0f} KB at most")
