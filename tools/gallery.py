"""Write a sample of every kind of picture to a folder: `uv run -m tools.gallery FOLDER [LANGUAGE]`."""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

from render.catalogue import ENGLISH, LANGUAGES, Say, voice
from render.charts import Line, Mark, chart
from render.jaipur import pictures as jaipur
from render.tsar import pictures as tsar
from rules.game import AnyGame, Over, Waiting
from rules.jaipur import JAIPUR
from rules.tsar import TSAR

NAMES = ("Asha", "Борис", "さくら", "Maximiliana von Hohenzollern III", "Dev", "Olena K")
Samples = Iterator[tuple[str, bytes]]


def played(game: AnyGame, players: int, seed: int) -> list[Any]:
    """Every state of a game played at random, each kind of move as likely as another."""
    rng, states = Random(seed), [game.start(players, seed, {})]
    while isinstance(status := game.status(states[-1]), Waiting):
        moves = game.moves(game.view(states[-1], status.seats[0]))
        kind = rng.choice(list(dict.fromkeys(map(type, moves))))
        move = rng.choice([move for move in moves if type(move) is kind])
        states.append(game.play(states[-1], status.seats[0], move)[0])
    return states


def samples(say: Say) -> Samples:
    yield from _game(JAIPUR, jaipur, 2, say)
    for players in (4, 6):
        yield from _game(TSAR, tsar, players, say)
    for name, pictures in (("jaipur", jaipur), ("tsar", tsar)):
        yield f"{name}-cover", pictures.cover(say)
        for page in range(4):
            yield f"{name}-rule-page-{page}", pictures.rule_page(page, say)
    yield from _charts(say)


def _game(game: AnyGame, pictures: Any, players: int, say: Say) -> Samples:
    states, names, stem = played(game, players, 5), NAMES[:players], f"{game.name}-{players}"
    moments = {"start": states[1], "middle": states[len(states) * 5 // 9]}
    for state in states[:-1]:
        status = game.status(state)
        if isinstance(status, Waiting) and status.secret and len(status.seats) == 2:
            moments["vote"] = state
    for moment, state in moments.items():
        views = tuple(game.view(state, seat) for seat in range(players))
        yield f"{stem}-{moment}-board", pictures.position(game.view(state, None), names, None, say)
        yield f"{stem}-{moment}-panel", pictures.position(views[0], names, None, say)
        yield f"{stem}-{moment}-replay", pictures.revealed(views, names, say)
    end = game.status(states[-1])
    assert isinstance(end, Over)
    yield f"{stem}-over", pictures.position(game.view(states[-1], None), names, (end.places.index(1),), say)
    yield f"{stem}-result", pictures.result(game.results(states[-1])[-1], names, (end.places.index(1),), say)


def _charts(say: Say) -> Samples:
    rng = Random(1)

    def walk(start: float, step: float, drift: float, count: int) -> tuple[float, ...]:
        return tuple(accumulate((rng.gauss(drift, step) for _ in range(count - 1)), initial=start))

    yield "chart-rating", chart(say("game-jaipur"), (Line(NAMES[0], walk(1000, 20, 3, 40)),))
    chances = tuple(min(max(value, 0), 1) for value in walk(0.5, 0.03, 0.002, 150))
    sides = (Line(NAMES[0], chances), Line(NAMES[1], tuple(1 - value for value in chances)))
    costliest = (Mark(20, "1", 0), Mark(75, "2", 0), Mark(131, "3", 0))
    yield "chart-chances", chart(say("game-jaipur"), sides, costliest, (52, 101), percent=True)
    scores = tuple(Line(name, tuple(map(abs, walk(0, 0.8, 0.3, 170)))) for name in NAMES)
    vetoes = tuple(Mark(rng.randrange(170), "×", rng.randrange(6)) for _ in range(30))
    yield "chart-scores", chart(say("game-tsar"), scores, vetoes, (55, 115))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("language", nargs="?", choices=LANGUAGES, default=ENGLISH)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, picture in samples(voice(arguments.language)):
        (arguments.folder / f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    main()
