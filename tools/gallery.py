"""Write a sample of every kind of picture to a folder: `uv run -m tools.gallery FOLDER [LANGUAGE]`."""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import accumulate, batched
from pathlib import Path
from random import Random
from typing import Any

from bot import games
from render import cups
from render.catalogue import ENGLISH, LANGUAGES, Catalogue, Say
from render.charts import Line, Mark, chart
from render.jaipur import daily
from render.jaipur import pictures as jaipur
from render.jaipur.rule_pages import PAGES as JAIPUR_PAGES
from render.tsar import pictures as tsar
from render.tsar.rule_pages import PAGES as TSAR_PAGES
from rules.game import AnyGame, Over, Waiting
from rules.jaipur import JAIPUR
from rules.tsar import TSAR

NAMES = ("Asha", "Борис", "さくら", "Maximiliana", "🤖Pip normal", "Olena K")

Samples = Iterator[tuple[str, bytes]]  # a name and a PNG


def played(game: AnyGame, players: int, seed: int) -> list[Any]:
    """Every state of a game played at random, each kind of move as likely as another."""
    rng = Random(seed)
    state = game.start(players, seed, {})
    states = [state]
    while isinstance(status := game.status(state), Waiting):
        seat = status.seats[0]
        moves = game.moves(game.view(state, seat))
        # A dict keeps the kinds in order. A set would not, and the same seed would play different games.
        kinds = list(dict.fromkeys(type(move) for move in moves))
        kind = rng.choice(kinds)
        move = rng.choice([move for move in moves if type(move) is kind])
        state, _ = game.play(state, seat, move)
        states.append(state)
    return states


def samples(say: Say) -> Samples:
    yield from _game(JAIPUR, jaipur, 2, say)
    for players in (4, 6):
        yield from _game(TSAR, tsar, players, say)
    for name, pictures, pages in (("jaipur", jaipur, JAIPUR_PAGES), ("tsar", tsar, TSAR_PAGES)):
        yield f"{name}-cover", pictures.cover(say)
        for page in range(len(pages)):
            yield f"{name}-rule-page-{page}", pictures.rule_page(page, say)
    yield from _charts(say)
    yield from _cups(say)
    yield "jaipur-daily", daily.card("2027-01-31", 12, True, 14, say)


def _game(game: AnyGame, pictures: Any, players: int, say: Say) -> Samples:
    states = played(game, players, seed=5)
    names = NAMES[:players]
    prefix = f"{game.name}-{players}"
    for moment, state in _moments(game, states).items():
        views = tuple(game.view(state, seat) for seat in range(players))
        yield f"{prefix}-{moment}-board", pictures.position(game.view(state, None), names, None, say)
        yield f"{prefix}-{moment}-panel", pictures.position(views[0], names, None, say)
        yield f"{prefix}-{moment}-replay", pictures.revealed(views, names, say)
    public = [game.view(state, None) for state in states]
    yield (
        f"{prefix}-round-end",
        pictures.turning_point(next(one for one in public if one.results), names, say),
    )
    if game is TSAR:
        yield f"{prefix}-veto", pictures.turning_point(next(one for one in public if one.verdict), names, say)
    final = states[-1]
    status = game.status(final)
    assert isinstance(status, Over)
    winners = (status.places.index(1),)
    yield f"{prefix}-over", pictures.position(game.view(final, None), names, winners, say)
    yield f"{prefix}-result", pictures.result(game.results(final)[-1], names, winners, say)


def _moments(game: AnyGame, states: list[Any]) -> dict[str, Any]:
    """The states to draw: the start, the middle, and the last secret vote while two have yet to vote."""
    moments = {"start": states[1], "middle": states[len(states) * 5 // 9]}
    for state in states:
        status = game.status(state)
        if isinstance(status, Waiting) and status.secret and len(status.seats) == 2:
            moments["vote"] = state
    return moments


def _cups(say: Say) -> Samples:
    names, title = NAMES * 11, say("cup-round", round=2)
    for count in (5, 12, 20, 64):
        rows = [
            cups.Row(entrant, (count - entrant) * 90 // count, entrant < count - 1)
            for entrant in range(count)
        ]
        yield f"cup-standings-{count}", cups.standings(title, names, rows, 0 if count == 12 else None)
    for count, seats in ((4, 4), (11, 4), (64, 5), (16, 2), (64, 2)):
        groups = batched(range(count), seats, strict=False)
        cards = [cups.Card(group, group[:1] if group[0] % 3 == 0 else ()) for group in groups]
        yield f"cup-tables-{count}-{seats}", cups.tables(title, names, cards, None)
    first = [cups.Card((0,), (0,)), cups.Card((1, 2), (2,)), cups.Card((3, 4)), cups.Card((5, 6))]
    rounds = [first, [cups.Card((0, 2)), cups.Card((None, None))], [cups.Card((None, None))]]
    yield "cup-bracket", cups.bracket(title, names, rounds, None)


def _charts(say: Say) -> Samples:
    rng = Random(1)
    yield "chart-rating", _rating_chart(rng, say)
    yield "chart-chances", _chances_chart(rng, say)
    yield "chart-scores", _scores_chart(rng, say)


def _rating_chart(rng: Random, say: Say) -> bytes:
    ratings = _random_walk(rng, start=1000, drift=3, spread=20, length=40)
    return chart(say("game-jaipur"), (Line(NAMES[0], ratings),))


def _chances_chart(rng: Random, say: Say) -> bytes:
    walk = _random_walk(rng, start=0.5, drift=0.002, spread=0.03, length=150)
    chances = tuple(min(max(value, 0), 1) for value in walk)
    lines = (Line(NAMES[0], chances),)
    costliest_moves = (Mark(20, "1", line=0), Mark(75, "2", line=0), Mark(131, "3", line=0))
    return chart(say("game-jaipur"), lines, costliest_moves, breaks=(52, 101), percent=True)


def _scores_chart(rng: Random, say: Say) -> bytes:
    length = 170
    lines = []
    for name in NAMES:
        walk = _random_walk(rng, start=0, drift=0.3, spread=0.8, length=length)
        lines.append(Line(name, tuple(map(abs, walk))))
    vetoes = tuple(Mark(rng.randrange(length), "×", line=rng.randrange(len(lines))) for _ in range(30))
    return chart(say("game-tsar"), tuple(lines), vetoes, breaks=(55, 115))


def _random_walk(rng: Random, start: float, drift: float, spread: float, length: int) -> tuple[float, ...]:
    steps = [rng.gauss(drift, spread) for _ in range(length - 1)]
    return tuple(accumulate(steps, initial=start))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("language", nargs="?", choices=LANGUAGES, default=ENGLISH)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, picture in samples(Catalogue(*(cog.game.sentences for cog in games()))[arguments.language]):
        (arguments.folder / f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    main()
