"""The rules and the pictures, without Discord."""

import io
import secrets
import time
from pathlib import Path
from random import Random

from PIL import Image

from bot import games
from render.catalogue import ENGLISH, LANGUAGES, Catalogue
from rules.game import Waiting
from rules.jaipur import JAIPUR
from tools.bench.measure import percentile, report, spread
from tools.bench.scripts import script

CATALOGUE = Catalogue(*(cog.game.sentences for cog in games()))


async def rules(folder: Path, scale: float) -> None:
    rng, count, began = Random(), 0, time.process_time()
    for _ in range(int(2000 * scale)):
        match = JAIPUR.start(2, rng.getrandbits(128), {})
        while isinstance(status := JAIPUR.status(match), Waiting):
            seat = status.seats[0]
            match, _ = JAIPUR.play(match, seat, rng.choice(JAIPUR.moves(JAIPUR.view(match, seat))))
            count += 1
    report(
        "Jaipur, random play, all moves listed",
        f"{count / (time.process_time() - began):,.0f} moves a second",
    )


async def pictures(folder: Path, scale: float) -> None:
    for ui in (cog.game for cog in games()):
        game = ui.rules
        list(ui.pictures.warm(CATALOGUE[ENGLISH]))
        drawn, saved, sizes = [], [], []
        for number in range(max(1, int(6 * scale))):
            played = script(game, game.players[-1], secrets.randbits(64))
            names = tuple(secrets.token_urlsafe(4 + 3 * seat) for seat in range(played.players))
            for index, step in enumerate(played.steps):
                view, say = (
                    game.view(step.state, step.seat if index % 2 else None),
                    CATALOGUE[LANGUAGES[number % 3]],
                )
                began = time.process_time()
                png = ui.pictures.position(view, names, None, say)
                drawn.append(time.process_time() - began)
                assert png
                sizes.append(len(png))
                if index % 25 == 0:
                    image = Image.open(io.BytesIO(png)).convert("RGB")
                    began = time.process_time()
                    image.save(io.BytesIO(), "PNG")
                    saved.append(time.process_time() - began)
        baseline, slow = percentile(saved, 0.5), sum(seconds > 0.005 for seconds in drawn)
        report(f"{game.name}: CPU for a board or panel", f"{spread(drawn)}; {slow} of {len(drawn)} over 5 ms")
        report(
            "  Pillow's default save alone",
            f"{1000 * baseline:.1f} ms, {baseline / percentile(drawn, 0.5):.1f} times as long",
        )
        report("  size", f"{percentile(sizes, 0.5) / 1000:.0f} KB median, {max(sizes) / 1000:.0f} KB at most")
