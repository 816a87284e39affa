"""Finds SHREWD, the style in which Tsar's computer expects to go on, and prints it for `styles.py`.

    uv run python -m tools.train_tsar

Evolution strategies: every forecast world tries its own small change of style, once added and once
subtracted, under the same luck. The rivals are partly the expected habits and partly the style so far.
"""

import argparse
import sys

import numpy as np
from numpy.random import Generator, default_rng

from rules.ai.tsar.forecast import Forecast, Worlds
from rules.ai.tsar.habits import KINDS, Array, Climbing, Number, Placing, Style, Voting
from rules.ai.tsar.styles import repertoires
from rules.tsar.court import COURTIERS, FAVOURITES, ROUNDS, SCALED_VETOES, VETOES
from rules.tsar.round import lay_out

WORLDS = 3000
TABLES = (3, 4, 4, 4, 5, 6)
SELF_PLAY = 0.4
ROUND_SCATTER = 5  # of one round's scores
RATE = 8.0
DECAY = 0.001  # without it, urges grow for ever

# The size of a trial change. Nothing is gained by lapses.
STRIDE = Style(
    Placing(0, 1, 0.7, 1, 0.7, 1),
    Climbing(0, 1, 0.5, 0.5, 1.5, 1.5, 2, 2, 0.3, 0.2),
    Voting(0, 1, 1.5, 0.25, 0.2, 1.5, 0.7, 0.2),
)
SCALE: Number = np.concatenate(STRIDE)
CUTS = np.cumsum([len(habit) for habit in STRIDE])[:-1]


def as_style(weights: Number) -> Style:
    parts = np.split((weights * SCALE).round(2) + 0.0, CUTS)
    return Style._make(kind(*part.tolist()) for kind, part in zip(KINDS, parts, strict=True))


def imagine_table(seats: int, style: Style, luck: Generator) -> Worlds:
    one_list = np.arange(len(COURTIERS))[:, None] < FAVOURITES
    parts = [luck.permuted(np.tile(one_list, (seats, 1, WORLDS)), axis=1)]
    copies = luck.random((seats, WORLDS, 1)) < SELF_PLAY
    for own, (habits, prior) in zip(style, repertoires(style).values(), strict=True):
        others = habits[luck.choice(len(habits), (seats, WORLDS), p=prior)]
        parts.append(np.where(copies, np.array(own), others).transpose(0, 2, 1))
    return Worlds(*(np.ascontiguousarray(part, np.float32) for part in parts))


def gradient(weights: Number, luck: Generator) -> tuple[Array, float]:
    """Which way to change the weights, and the chance to win as a multiple of a fair share."""
    seats, number = int(luck.choice(TABLES)), int(luck.integers(ROUNDS)) + 1
    first, seed = int(luck.integers(seats)), luck.integers(1 << 63)
    round = lay_out(((),) * seats, int(luck.choice([VETOES, SCALED_VETOES[seats]])), first)
    totals = luck.normal(0, ROUND_SCATTER * (number - 1) ** 0.5, (seats, WORLDS))
    worlds = imagine_table(seats, as_style(weights), luck)
    change = luck.normal(size=(len(weights), WORLDS))
    won = []
    for sign in (1, -1):
        tried = np.split((weights[:, None] + sign * change) * SCALE[:, None], CUTS)
        worlds.placing[0], worlds.climbing[0], worlds.voting[0] = tried
        won.append(Forecast([round], first - 1, worlds, totals, number, default_rng(seed)).finish()[0, 0])
    return change @ (won[0] - won[1]) * seats / (2 * WORLDS), float(np.mean(won)) * seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    luck, weights, shares = default_rng(args.seed), np.zeros(len(SCALE)), []
    for step in range(args.steps):
        slope, share = gradient(weights, luck)
        weights += RATE * (1 - step / args.steps) * (slope - DECAY * weights)
        shares.append(share)
        if len(shares) == 50:
            print(f"step {step + 1}: wins {np.mean(shares):.2f} of a fair share", file=sys.stderr, flush=True)
            shares.clear()
    print(f"SHREWD = {as_style(weights)}")


if __name__ == "__main__":
    main()
