"""Trains Jaipur's evaluator from nothing, by temporal differences in self-play.

    OPENBLAS_NUM_THREADS=1 uv run python -m tools.train_jaipur network
    OPENBLAS_NUM_THREADS=1 uv run python -m tools.train_jaipur linear

The first writes the computer's weights, the second those of the arena's linear yardstick.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from time import process_time

import numpy as np

from rules.ai.jaipur import features
from rules.ai.jaipur.features import Floats, Rows, describe
from rules.ai.jaipur.glance import Glance, face_up, glance, outcome
from rules.ai.jaipur.network import HUNCH, MARGIN, OUTPUTS, WEIGHTS, WIN, Network, chance
from rules.jaipur.cards import CAMEL, GOODS, PACK, Card
from rules.jaipur.round import Round, advance, deal
from tools.arena import FIRST_SEED
from tools.jaipur_rivals import LINEAR_WEIGHTS, linear_merits

TABLES = 256  # rounds played in lockstep
MEMORY = 1 << 20  # the latest positions, which lessons are drawn from
BATCH = 768
LESSONS = 2  # batches learnt after each move at all tables
AVERAGING = 0.001  # the saved weights are a moving average of the learner's
MARGIN_WEIGHT, HUNCH_WEIGHT = 0.6, 0.1  # in the loss, beside 1 for winning
NOISE, WILD_NOISE, WILD_SHARE = 0.003, 0.04, 0.04  # on merits: a little always, and a lot now and then
FACE_UP_EVERY = 12  # some rounds are played with open hands, as the review's chart sees them
REPORTS = 50


@dataclass(frozen=True)
class Recipe:
    path: Path
    widths: tuple[int, ...]  # of the hidden layers
    rounds: int
    rate: float
    traces: tuple[float, float]  # the λ of TD(λ), first and last: a better network is trusted more
    merits: Callable[[Glance], Floats]


RECIPES = {
    "network": Recipe(WEIGHTS, (32, 192, 96, 32), 520_000, 3e-3, (0.6, 0.3), lambda seen: seen.merits),
    "linear": Recipe(LINEAR_WEIGHTS, (), 60_000, 3e-3, (0.7, 0.6), linear_merits),
}


def untrained(widths: tuple[int, ...], rng: np.random.Generator) -> Network:
    by_good, whole, _ = describe(np.zeros((1, features.WIDTH), np.uint8))
    joined = len(GOODS) * (widths[0] if widths else len(by_good)) + len(whole)
    inputs = (len(by_good), joined, *widths[1:]) if widths else (joined,)
    layers = [
        rng.standard_normal((height, width + 1), np.float32) * np.float32(width**-0.5)
        for height, width in zip((*widths, OUTPUTS), inputs, strict=True)
    ]
    layers[-1] *= 0.1
    return Network(layers)


class Memory:
    """A ring of positions, each with its targets: WIN, MARGIN, and the other's unknown cards."""

    def __init__(self) -> None:
        self.rows = np.zeros((MEMORY, features.WIDTH), np.uint8)
        self.targets = np.zeros((MEMORY, OUTPUTS), np.float32)
        self.added = 0

    def add(self, rows: Rows, targets: Floats) -> None:
        places = np.arange(self.added, self.added + len(rows)) % MEMORY
        self.rows[places], self.targets[places] = rows, targets
        self.added += len(rows)

    def draw(self, rng: np.random.Generator) -> tuple[Rows, Floats]:
        # The early positions are soon out of date, so the memory grows more slowly than it is filled.
        span = min(MEMORY, self.added // 4 + 1)
        places = (self.added - 1 - rng.integers(span, size=BATCH)) % MEMORY
        rows, targets = self.rows.take(places, axis=0), self.targets.take(places, axis=0)
        # Cloth and spice are alike, so swapping them gives another true position.
        for array, firsts in ((rows, features.BY_CARD), (targets, [HUNCH.start])):
            cloth, spice = ([first + good for first in firsts] for good in (Card.CLOTH, Card.SPICE))
            array[::2, cloth + spice] = array[::2, spice + cloth]
        return rows, targets.T


def slopes(rows: Rows, outputs: Floats, targets: Floats) -> Floats:
    """The loss's gradient by output: cross-entropy for winning and for hunches, squares for the margin."""
    errors = np.empty_like(outputs)
    errors[WIN] = chance(outputs[WIN]) - targets[WIN]
    errors[MARGIN] = MARGIN_WEIGHT * (outputs[MARGIN] - targets[MARGIN])
    known = (features.HAND, features.MARKET, features.SOLD, features.SHOWN)
    unseen = np.array(PACK[:CAMEL], np.float32)[:, None] - sum(rows.T[at : at + CAMEL] for at in known)
    odds = unseen * np.exp(np.clip(outputs[HUNCH], -20, 20))
    errors[HUNCH] = HUNCH_WEIGHT * (odds / (odds.sum(0) + 1e-12) * targets[HUNCH].sum(0) - targets[HUNCH])
    errors /= len(rows)
    return errors


class Learner:
    """Backpropagation and Adam."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = Network([layer.copy() for layer in network.layers])
        self.means = [np.zeros_like(layer) for layer in network.layers]
        self.squares = [np.zeros_like(layer) for layer in network.layers]
        self.steps = 0

    def learn(self, rows: Rows, targets: Floats, rate: float) -> float:
        """One step. Returns the mean squared error of the chances, before it."""
        layers = self.network.layers
        inputs, outputs = self.network.run(rows)
        errors = slopes(rows, outputs, targets)
        self.steps += 1
        for index in reversed(range(len(layers))):
            gradient = np.column_stack((errors @ inputs[index].T, errors.sum(1)))
            if index:
                # Of the second layer's inputs, only those that came from the first lead further back.
                fed = len(layers[0]) * len(GOODS) if index == 1 else len(inputs[index])
                errors = layers[index][:, :fed].T @ errors
                errors *= inputs[index][:fed] > 0
                errors = errors.reshape(len(layers[index - 1]), -1)
            self._adjust(index, gradient, rate)
        return float(np.mean((chance(outputs[WIN]) - targets[WIN]) ** 2))

    def _adjust(self, index: int, gradient: Floats, rate: float) -> None:
        layer, average = self.network.layers[index], self.average.layers[index]
        mean, square = self.means[index], self.squares[index]
        gradient += 1e-6 * layer + 1e-12  # decay; and no moment may sink to a slow denormal number
        mean += 0.1 * (gradient - mean)
        square += max(0.002, 1 / self.steps) * (gradient * gradient - square)
        layer -= rate * mean / (np.sqrt(square) + 1e-7)
        average += max(AVERAGING, 10 / (self.steps + 9)) * (layer - average)


def remember(memory: Memory, round: Round, rows: Rows, notes: Floats, trace: float) -> None:
    """Store a finished round. A move's notes are the outputs for it and for the best, and the other's hand.

    A seat learns from its own next move, since the other's estimate lacks what this one knows. The best
    move's value stands in for the one played, so that its own experiments do not count against it.
    """
    played, best, their_hands = notes[:, :2].tolist(), notes[:, 2:4].tolist(), notes[:, 4:]
    values = [(0.0, 0.0)] * len(rows)
    for first in (0, 1):
        win, margin = outcome(round, round.bazaar.starter ^ first)
        for turn in reversed(range(first, len(rows), 2)):
            values[turn] = win, margin
            win = best[turn][WIN] + trace * (win - played[turn][WIN])
            margin = best[turn][MARGIN] + trace * (margin - played[turn][MARGIN])
    hidden = their_hands - rows[:, features.SHOWN : features.SHOWN + CAMEL]
    targets = np.column_stack((values, hidden)).astype(np.float32)
    targets[:, WIN] = targets[:, WIN].clip(0, 1)
    memory.add(rows, targets)


def self_play(
    network: Network, recipe: Recipe, memory: Memory, seed: int, rng: np.random.Generator
) -> Iterator[int]:
    """Make one move at every table, again and again. Yields how many rounds have been finished."""
    deals = (deal(seed, number, starter=0) for number in count())
    fresh = (face_up(one) if number % FACE_UP_EVERY == 0 else one for number, one in enumerate(deals))
    rounds = [next(fresh) for _ in range(TABLES)]
    longest = 1024  # far beyond what a computer's patience with exchanges allows
    rows = np.zeros((TABLES, longest, features.WIDTH), np.uint8)
    notes = np.zeros((TABLES, longest, 4 + len(GOODS)), np.float32)
    tables, turns = np.arange(TABLES), np.zeros(TABLES, np.intp)
    finished = 0
    while True:
        seen = glance(network, rounds)
        merits = recipe.merits(seen)
        noise = np.where(rng.random(TABLES) < WILD_SHARE, WILD_NOISE, NOISE).astype(np.float32)
        gumbel = -np.log(rng.standard_exponential(len(merits), np.float32) + 1e-9)
        chosen = seen.best(merits + noise.repeat(seen.counts) * gumbel)
        hands = b"".join([bytes(round.hands[1 - round.bazaar.to_move]) for round in rounds])
        rows[tables, turns] = seen.rows[chosen]
        notes[tables, turns] = np.column_stack(
            (
                seen.outputs[:2, chosen].T,
                seen.outputs[:2, seen.best(merits)].T,
                np.frombuffer(hands, np.uint8).reshape(TABLES, -1)[:, :CAMEL],
            )
        )
        turns += 1
        for table, index in enumerate(chosen.tolist()):
            round = rounds[table] = advance(rounds[table], seen.moves[index])
            if round.bazaar.over:
                trace = float(np.interp(finished, (0, recipe.rounds), recipe.traces))
                remember(memory, round, rows[table, : turns[table]], notes[table, : turns[table]], trace)
                rounds[table], turns[table] = next(fresh), 0
                finished += 1
        yield finished


def train(recipe: Recipe, seed: int) -> None:
    rng = np.random.default_rng(seed)
    learner, memory = Learner(untrained(recipe.widths, rng)), Memory()
    errors: list[float] = []
    reports = 0
    for finished in self_play(learner.network, recipe, memory, seed, rng):
        if not finished:
            continue
        progress = min(1, finished / recipe.rounds)
        rate = recipe.rate * (0.02 + 0.98 * (1 - progress) ** 1.5)
        errors += [learner.learn(*memory.draw(rng), rate) for _ in range(LESSONS)]
        if int(progress * REPORTS) > reports:
            reports = int(progress * REPORTS)
            learner.average.save(recipe.path)
            print(
                f"{finished:,} of {recipe.rounds:,} rounds, {memory.added:,} moves, {process_time():.0f} s: "
                f"error {np.mean(errors) ** 0.5:.4f}",
                flush=True,
            )
            errors.clear()
        if progress == 1:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recipe", choices=RECIPES)
    parser.add_argument("--rounds", type=int, help="default: as many as the committed weights had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: over the committed weights")
    args = parser.parse_args()
    recipe = RECIPES[args.recipe]
    rounds = recipe.rounds if args.rounds is None else args.rounds
    if rounds < 1 or not 0 <= args.seed < FIRST_SEED:
        parser.error(f"--rounds starts at 1, and --seed is from 0 to {FIRST_SEED - 1}")
    train(replace(recipe, rounds=rounds, path=args.out or recipe.path), args.seed)


if __name__ == "__main__":
    main()
