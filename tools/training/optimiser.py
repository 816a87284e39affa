"""SOAP (Vyas and others, 2024): Adam, in the eigenbasis of each layer's recent gradients."""

from collections.abc import Sequence

import numpy as np

from rules.ai.layers import Floats

FIRST_MOMENT_RATE = 0.05  # Adam's 1 - β1
SECOND_MOMENT_RATE = 0.01  # Adam's 1 - β2
EPSILON = 1e-8
TINY = 1e-12  # keeps the moments from decaying to subnormal numbers, on which arithmetic is slow
WEIGHT_DECAY = 0.02
WARM_UP_STEPS = 100
STEPS_PER_BASIS = 40
AVERAGING_RATE = 0.002  # What is saved is a moving average of the trained weights.
AVERAGING_WARM_UP = 10  # Early on, that average spans only about the latest tenth of the steps.


def random_layer(rng: np.random.Generator, inputs: int, outputs: int, scale: float = 1) -> Floats:
    return rng.normal(0, scale / inputs**0.5, (outputs, inputs + 1)).astype(np.float32)


def layer_gradient(deltas: Floats, inputs: Floats) -> Floats:
    """The gradient of a layer's weights, from that of its outputs."""
    return np.column_stack((deltas @ inputs.T, deltas.sum(axis=1)))


class Optimiser:
    """Trains layers in place, and keeps a moving average of them."""

    def __init__(self, layers: Sequence[Floats]) -> None:
        self.layers = layers
        self.average = [layer.copy() for layer in layers]
        self._moments = [_Moments(layer) for layer in layers]
        self._steps = 0

    def step(self, gradients: Sequence[Floats], learning_rate: float) -> None:
        self._steps += 1
        learning_rate *= min(1, self._steps / WARM_UP_STEPS)
        averaging_rate = max(AVERAGING_RATE, AVERAGING_WARM_UP / (self._steps + AVERAGING_WARM_UP - 1))
        for layer, average, moments, gradient in zip(
            self.layers, self.average, self._moments, gradients, strict=True
        ):
            layer -= learning_rate * (moments.direction(gradient + TINY, self._steps) + WEIGHT_DECAY * layer)
            average += averaging_rate * (layer - average)


class _Moments:
    """What is remembered of one layer's gradients."""

    def __init__(self, layer: Floats) -> None:
        self._first = np.zeros_like(layer)
        self._second = np.zeros_like(layer)  # in the eigenbasis
        self._left, self._right = (np.eye(size, dtype=np.float32) for size in layer.shape)
        self._left_covariance, self._right_covariance = np.zeros_like(self._left), np.zeros_like(self._right)

    def direction(self, gradient: Floats, step: int) -> Floats:
        # A plain mean over the first steps takes the place of Adam's bias correction.
        rate = max(SECOND_MOMENT_RATE, 1 / step)
        self._left_covariance += rate * (gradient @ gradient.T - self._left_covariance)
        self._right_covariance += rate * (gradient.T @ gradient - self._right_covariance)
        if step % STEPS_PER_BASIS == 1:
            self._left = np.linalg.eigh(self._left_covariance).eigenvectors
            self._right = np.linalg.eigh(self._right_covariance).eigenvectors
        left, right = self._left, self._right
        self._first += FIRST_MOMENT_RATE * (gradient - self._first)
        self._second += rate * ((left.T @ gradient @ right) ** 2 - self._second)
        scaled = left.T @ self._first @ right / (np.sqrt(self._second) + EPSILON)
        direction: Floats = left @ scaled @ right.T
        return direction
