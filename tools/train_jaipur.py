"""Trains Jaipur's value network from random weights, by TD(λ) in self-play.

    OPENBLAS_NUM_THREADS=1 uv run python -m tools.train_jaipur network
    OPENBLAS_NUM_THREADS=1 uv run python -m tools.train_jaipur linear

The first writes the computer's weights, and the second those of the arena's linear baseline.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np

from rules.ai.jaipur.encoding import CARD_BLOCKS, HAND, MARKET, ROW_WIDTH, SOLD, THEIR_SEEN, Rows
from rules.ai.jaipur.features import Floats, extract_features
from rules.ai.jaipur.network import (
    HAND_LOGITS,
    MARGIN,
    OUTPUT_COUNT,
    VALUE,
    VALUE_SIZE,
    WEIGHTS,
    WIN,
    Network,
    sigmoid,
)
from rules.ai.jaipur.one_ply import MoveEvaluations, evaluate_rounds, terminal_value, with_open_hands
from rules.jaipur.cards import CAMEL, GOODS, PACK, Card
from rules.jaipur.round import Round, advance, deal
from tools.arena import FIRST_SEED
from tools.jaipur_rivals import LINEAR_WEIGHTS, linear_utilities

# Self-play.
TABLES = 256  # rounds played in lockstep
MAX_ROUND_LENGTH = 1024  # in moves; the computer's limit on exchanges in a row keeps rounds far shorter
OPEN_HANDS_EVERY = 12  # One round in so many has open hands, because the review's chart evaluates those.
# Moves are explored by adding Gumbel noise to their utilities: a little always, and a lot now and then.
SMALL_NOISE = 0.003
LARGE_NOISE = 0.04
LARGE_NOISE_CHANCE = 0.04

# The replay buffer.
BUFFER_SIZE = 1 << 20  # positions
RECENT_DIVISOR = 4  # Early positions are soon out of date, so only the latest quarter of all are sampled.
BATCH_SIZE = 768
BATCHES_PER_MOVE = 2

# The loss, in which the chance of winning has a weight of 1.
MARGIN_LOSS_WEIGHT = 0.6
HAND_LOSS_WEIGHT = 0.1
MAX_HAND_LOGIT = 20  # Clipping keeps exp() from overflowing.
TINY = 1e-12  # keeps a number away from zero

# The optimiser.
OUTPUT_LAYER_SCALE = 0.1  # of its initial weights
FIRST_MOMENT_RATE = 0.1  # Adam's 1 - β1
SECOND_MOMENT_RATE = 0.002  # Adam's 1 - β2
ADAM_EPSILON = 1e-7
WEIGHT_DECAY = 1e-6
FINAL_RATE_SHARE = 0.02  # The learning rate decays to this share of its first value.
RATE_DECAY_POWER = 1.5
AVERAGING_RATE = 0.001  # The saved weights are a moving average of the trained ones.
AVERAGING_WARM_UP = 10  # Early on, that average spans only about the latest tenth of the steps.

CHECKPOINTS = 50  # Each one saves the weights and prints a line.


@dataclass(frozen=True)
class TrainingConfig:
    path: Path
    hidden_widths: tuple[int, ...]
    rounds: int
    learning_rate: float
    # λ falls during training, because a better network's own estimates deserve more trust.
    first_lambda: float
    last_lambda: float
    utilities: Callable[[MoveEvaluations], Floats]  # what self-play maximises


CONFIGS = {
    "network": TrainingConfig(
        path=WEIGHTS,
        hidden_widths=(32, 192, 96, 32),
        rounds=520_000,
        learning_rate=3e-3,
        first_lambda=0.6,
        last_lambda=0.3,
        utilities=lambda evaluations: evaluations.utilities,
    ),
    "linear": TrainingConfig(
        path=LINEAR_WEIGHTS,
        hidden_widths=(),
        rounds=60_000,
        learning_rate=3e-3,
        first_lambda=0.7,
        last_lambda=0.6,
        utilities=linear_utilities,
    ),
}


def random_network(hidden_widths: tuple[int, ...], rng: np.random.Generator) -> Network:
    example = extract_features(np.zeros((1, ROW_WIDTH), np.uint8))
    per_good, per_table = len(example.goods), len(example.table)
    if hidden_widths:
        input_widths = [per_good, len(GOODS) * hidden_widths[0] + per_table, *hidden_widths[1:]]
    else:
        input_widths = [len(GOODS) * per_good + per_table]
    layers = []
    for inputs, outputs in zip(input_widths, (*hidden_widths, OUTPUT_COUNT), strict=True):
        weights_and_bias = rng.standard_normal((outputs, inputs + 1), np.float32)
        layers.append(weights_and_bias * np.float32(inputs**-0.5))
    layers[-1] *= OUTPUT_LAYER_SCALE
    return Network(layers)


class ReplayBuffer:
    """The latest afterstates, each with its targets: WIN, MARGIN and the opponent's hidden goods."""

    def __init__(self) -> None:
        self.rows = np.zeros((BUFFER_SIZE, ROW_WIDTH), np.uint8)
        self.targets = np.zeros((BUFFER_SIZE, OUTPUT_COUNT), np.float32)
        self.added = 0

    def add(self, rows: Rows, targets: Floats) -> None:
        slots = np.arange(self.added, self.added + len(rows)) % BUFFER_SIZE
        self.rows[slots] = rows
        self.targets[slots] = targets
        self.added += len(rows)

    def sample(self, rng: np.random.Generator) -> tuple[Rows, Floats]:
        """A batch of rows, and their targets by (output, row)."""
        window = min(BUFFER_SIZE, self.added // RECENT_DIVISOR + 1)
        ages = rng.integers(window, size=BATCH_SIZE)
        slots = (self.added - 1 - ages) % BUFFER_SIZE
        rows = self.rows.take(slots, axis=0)
        targets = self.targets.take(slots, axis=0)
        # Cloth and spice have the same cards and tokens, so swapping them gives another true position.
        _swap_cloth_and_spice(rows[::2], CARD_BLOCKS)
        _swap_cloth_and_spice(targets[::2], (HAND_LOGITS.start,))
        return rows, targets.T


def _swap_cloth_and_spice(array: Rows | Floats, blocks: tuple[int, ...]) -> None:
    cloth = [block + Card.CLOTH for block in blocks]
    spice = [block + Card.SPICE for block in blocks]
    array[:, cloth + spice] = array[:, spice + cloth]


def loss_gradient(rows: Rows, outputs: Floats, targets: Floats) -> Floats:
    """The gradient by (output, row). The loss is squared error for MARGIN, and cross-entropy otherwise."""
    gradient = np.empty_like(outputs)
    gradient[WIN] = sigmoid(outputs[WIN]) - targets[WIN]
    gradient[MARGIN] = MARGIN_LOSS_WEIGHT * (outputs[MARGIN] - targets[MARGIN])

    seen = sum(rows.T[block : block + CAMEL] for block in (HAND, MARKET, SOLD, THEIR_SEEN))
    unseen = np.array(PACK[:CAMEL], np.float32)[:, None] - seen
    weights = unseen * np.exp(np.clip(outputs[HAND_LOGITS], -MAX_HAND_LOGIT, MAX_HAND_LOGIT))
    hidden_goods = targets[HAND_LOGITS]
    predicted_goods = weights / (weights.sum(0) + TINY) * hidden_goods.sum(0)
    gradient[HAND_LOGITS] = HAND_LOSS_WEIGHT * (predicted_goods - hidden_goods)

    gradient /= len(rows)
    return gradient


class Optimiser:
    """Trains a network in place by backpropagation and Adam, and keeps a moving average of its weights."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = Network([layer.copy() for layer in network.layers])
        self.first_moments = [np.zeros_like(layer) for layer in network.layers]
        self.second_moments = [np.zeros_like(layer) for layer in network.layers]
        self.steps = 0

    def step(self, rows: Rows, targets: Floats, learning_rate: float) -> float:
        """Learn from one batch. Returns the mean squared error of WIN before the step."""
        inputs, outputs = self.network.forward(rows)
        deltas = loss_gradient(rows, outputs, targets)
        self.steps += 1
        for index in reversed(range(len(self.network.layers))):
            gradient = np.column_stack((deltas @ inputs[index].T, deltas.sum(1)))
            if index > 0:
                deltas = self._backpropagate(index, deltas, inputs[index])
            self._update_layer(index, gradient, learning_rate)
        return float(np.mean((sigmoid(outputs[WIN]) - targets[WIN]) ** 2))

    def _backpropagate(self, index: int, deltas: Floats, inputs: Floats) -> Floats:
        """From the gradient at one layer's outputs, the gradient at the outputs of the layer before it."""
        layers = self.network.layers
        # The second layer's inputs end with the table's features, which come from no earlier layer.
        width = len(layers[0]) * len(GOODS) if index == 1 else len(inputs)
        earlier: Floats = layers[index][:, :width].T @ deltas
        relu_slopes = inputs[:width] > 0
        earlier *= relu_slopes
        return earlier.reshape(len(layers[index - 1]), -1)

    def _update_layer(self, index: int, gradient: Floats, learning_rate: float) -> None:
        layer = self.network.layers[index]
        first_moment = self.first_moments[index]
        second_moment = self.second_moments[index]
        # TINY keeps the moments from decaying to subnormal numbers, on which arithmetic is slow.
        gradient += WEIGHT_DECAY * layer + TINY
        first_moment += FIRST_MOMENT_RATE * (gradient - first_moment)
        # A plain mean over the first steps takes the place of Adam's bias correction.
        second_moment += max(SECOND_MOMENT_RATE, 1 / self.steps) * (gradient * gradient - second_moment)
        layer -= learning_rate * first_moment / (np.sqrt(second_moment) + ADAM_EPSILON)

        average = self.average.layers[index]
        warm_up_rate = AVERAGING_WARM_UP / (self.steps + AVERAGING_WARM_UP - 1)
        average += max(AVERAGING_RATE, warm_up_rate) * (layer - average)


class Trajectory(NamedTuple):
    """A round's moves in order, each from the point of view of the seat that made it."""

    rows: Rows  # the afterstate
    played_values: Floats  # the network's WIN and MARGIN for the move that was played
    best_values: Floats  # the same for the move that it rated best
    opponent_goods: Floats  # the opponent's true hand


def td_targets(round: Round, trajectory: Trajectory, td_lambda: float) -> Floats:
    """The training targets of a finished round, by (move, output).

    A seat bootstraps from its own next move, because the opponent's estimate lacks what this seat knows.
    It uses the value of the best move there, so that an exploring move does not count against earlier ones.
    """
    played = trajectory.played_values.tolist()
    best = trajectory.best_values.tolist()
    length = len(trajectory.rows)
    returns = [(0.0, 0.0)] * length
    starter = round.bazaar.starter
    for first_ply, seat in enumerate((starter, 1 - starter)):
        win, margin = terminal_value(round, seat)
        for ply in reversed(range(first_ply, length, 2)):
            returns[ply] = win, margin
            win = best[ply][WIN] + td_lambda * (win - played[ply][WIN])
            margin = best[ply][MARGIN] + td_lambda * (margin - played[ply][MARGIN])
    hidden_goods = trajectory.opponent_goods - trajectory.rows[:, THEIR_SEEN : THEIR_SEEN + CAMEL]
    targets = np.column_stack((returns, hidden_goods)).astype(np.float32)
    targets[:, WIN] = targets[:, WIN].clip(0, 1)
    return targets


class Recorder:
    """The trajectories of the rounds in progress, by (table, ply)."""

    def __init__(self) -> None:
        self._lengths = np.zeros(TABLES, np.intp)
        self._rows = np.zeros((TABLES, MAX_ROUND_LENGTH, ROW_WIDTH), np.uint8)
        self._played_values = np.zeros((TABLES, MAX_ROUND_LENGTH, VALUE_SIZE), np.float32)
        self._best_values = np.zeros_like(self._played_values)
        self._opponent_goods = np.zeros((TABLES, MAX_ROUND_LENGTH, len(GOODS)), np.float32)

    def add(self, rows: Rows, played_values: Floats, best_values: Floats, opponent_goods: Rows) -> None:
        """Record one more move at every table."""
        slots = np.arange(TABLES), self._lengths
        self._rows[slots] = rows
        self._played_values[slots] = played_values
        self._best_values[slots] = best_values
        self._opponent_goods[slots] = opponent_goods
        self._lengths += 1

    def finish(self, table: int) -> Trajectory:
        """End a table's round. The trajectory is valid only until the next `add`."""
        moves = table, slice(self._lengths[table])
        self._lengths[table] = 0
        return Trajectory(
            self._rows[moves],
            self._played_values[moves],
            self._best_values[moves],
            self._opponent_goods[moves],
        )


def training_deals(seed: int) -> Iterator[Round]:
    for number in count():
        round = deal(seed, number, starter=0)
        yield with_open_hands(round) if number % OPEN_HANDS_EVERY == 0 else round


def exploration_noise(evaluations: MoveEvaluations, rng: np.random.Generator) -> Floats:
    """Gumbel noise for each move, at one scale for all the moves of a table."""
    is_large = rng.random(TABLES) < LARGE_NOISE_CHANCE
    scales = np.where(is_large, LARGE_NOISE, SMALL_NOISE).astype(np.float32)
    exponentials = rng.standard_exponential(len(evaluations.moves), np.float32)
    gumbels = -np.log(exponentials + 1e-9)  # The small term avoids log(0).
    noise: Floats = scales.repeat(evaluations.move_counts) * gumbels
    return noise


def opponents_goods(rounds: list[Round]) -> Rows:
    """The goods of the seat that is not to move, by (table, good)."""
    hands = [bytes(round.hands[1 - round.bazaar.to_move]) for round in rounds]
    return np.frombuffer(b"".join(hands), np.uint8).reshape(len(rounds), -1)[:, :CAMEL]


def self_play(
    network: Network, config: TrainingConfig, buffer: ReplayBuffer, seed: int, rng: np.random.Generator
) -> Iterator[int]:
    """Fill the buffer without end. After each move at all tables, yields how many rounds have finished."""
    deals = training_deals(seed)
    rounds = [next(deals) for _ in range(TABLES)]
    recorder = Recorder()
    finished = 0
    while True:
        evaluations = evaluate_rounds(network, rounds)
        utilities = config.utilities(evaluations)
        best = evaluations.best_indices(utilities)
        played = evaluations.best_indices(utilities + exploration_noise(evaluations, rng))
        recorder.add(
            rows=evaluations.rows[played],
            played_values=evaluations.outputs[VALUE, played].T,
            best_values=evaluations.outputs[VALUE, best].T,
            opponent_goods=opponents_goods(rounds),
        )
        for table, index in enumerate(played.tolist()):
            rounds[table] = advance(rounds[table], evaluations.moves[index])
            if rounds[table].bazaar.over:
                td_lambda = np.interp(finished, (0, config.rounds), (config.first_lambda, config.last_lambda))
                trajectory = recorder.finish(table)
                buffer.add(trajectory.rows, td_targets(rounds[table], trajectory, float(td_lambda)))
                rounds[table] = next(deals)
                finished += 1
        yield finished


def train(config: TrainingConfig, seed: int) -> None:
    rng = np.random.default_rng(seed)
    optimiser = Optimiser(random_network(config.hidden_widths, rng))
    buffer = ReplayBuffer()
    squared_errors: list[float] = []
    last_checkpoint = 0
    for finished in self_play(optimiser.network, config, buffer, seed, rng):
        if finished == 0:
            continue  # The buffer is empty until a round has finished.
        progress = min(1, finished / config.rounds)
        rate_share = FINAL_RATE_SHARE + (1 - FINAL_RATE_SHARE) * (1 - progress) ** RATE_DECAY_POWER
        for _ in range(BATCHES_PER_MOVE):
            rows, targets = buffer.sample(rng)
            squared_errors.append(optimiser.step(rows, targets, config.learning_rate * rate_share))
        checkpoint = int(progress * CHECKPOINTS)
        if checkpoint > last_checkpoint:
            last_checkpoint = checkpoint
            optimiser.average.save(config.path)
            print(
                f"{finished:,} of {config.rounds:,} rounds, {buffer.added:,} moves, {process_time():.0f} s: "
                f"error {np.mean(squared_errors) ** 0.5:.4f}",
                flush=True,
            )
            squared_errors.clear()
        if progress == 1:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", choices=CONFIGS)
    parser.add_argument("--rounds", type=int, help="default: as many as the committed weights had")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: over the committed weights")
    args = parser.parse_args()
    config = CONFIGS[args.model]
    rounds = config.rounds if args.rounds is None else args.rounds
    if rounds < 1 or not 0 <= args.seed < FIRST_SEED:
        parser.error(f"--rounds starts at 1, and --seed is from 0 to {FIRST_SEED - 1}")
    train(replace(config, rounds=rounds, path=args.out or config.path), args.seed)


if __name__ == "__main__":
    main()
