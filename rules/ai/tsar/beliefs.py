"""Bayesian inference about the rivals: their policies from earlier rounds, and their lists from this one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from rules.ai.tsar.arrays import Floats, Numeric, favourite_matrix
from rules.ai.tsar.likelihood import Decision
from rules.ai.tsar.policies import POLICY_TYPES, Policy, Style
from rules.ai.tsar.rollout import Worlds
from rules.ai.tsar.scoring import standings
from rules.ai.tsar.styles import POPULATIONS
from rules.tsar.court import COURTIERS, FAVOURITES
from rules.tsar.match import Result, View
from rules.tsar.moves import Move, Place, Promote, Vote
from rules.tsar.round import Election, Favourites, Moved, advance, lay_out

_ALL_LISTS = list(combinations(COURTIERS, FAVOURITES))
_ALL_LISTS_MATRIX = favourite_matrix(_ALL_LISTS)

_PARTICLES = 16  # Only so many sampled policies of each type are weighed against every list.
_CHANGE_CHANCE = 0.1  # the chance that a player has changed a policy since the last round
_MIN_LOG_WEIGHT = -25  # Smaller weights would lead to subnormal numbers, on which arithmetic is slow.

# A bluffer's moves fit a list that is not theirs, so the likelihood of a list is tempered: it is raised to
# one of these exponents. Which one suits a player is learnt from how well each predicted their past lists.
_EXPONENTS = np.array([0.15, 0.55, 0.9])
_EXPONENT_PRIOR = np.array([0.15, 0.4, 0.45])

Observations = list[tuple[Decision, Move]]  # one seat's decisions in a round, with the moves that it made


class OpponentModel(NamedTuple):
    """What is believed about a player from one round to the next."""

    policy_weights: dict[type[Policy], Floats]  # the probability of each policy in POPULATIONS
    exponent_weights: Numeric  # the probability of each of the _EXPONENTS


_PRIOR_MODEL = OpponentModel(
    {policy_type: population.prior for policy_type, population in POPULATIONS.items()}, _EXPONENT_PRIOR
)


class PolicyParticles(NamedTuple):
    """A sample of the policies of one type that a rival may follow."""

    parameters: Floats  # by (parameter, particle)
    cumulative: Floats  # the cumulative probability given the rival's list, by (particle, list)


class RivalBelief:
    """A joint posterior of one seat's list and policies. Given the list, the policies are independent."""

    def __init__(self, model: OpponentModel, observations: Observations, rng: Generator) -> None:
        list_likelihoods = np.ones(len(_ALL_LISTS))
        self.particles: list[PolicyParticles] = []  # in the order of POLICY_TYPES
        for policy_type in POLICY_TYPES:
            sampled = _systematic_sample(model.policy_weights[policy_type], _PARTICLES, rng)
            indices, counts = np.unique(sampled, return_counts=True)
            policies = POPULATIONS[policy_type].policies[indices]
            posterior = _posterior(observations, policy_type, policies, counts, _ALL_LISTS_MATRIX)
            cumulative = posterior.cumsum(axis=0)
            total_by_list = cumulative[-1]
            list_likelihoods *= total_by_list
            self.particles.append(PolicyParticles(policies.T, cumulative / total_by_list))
        self.list_weights_by_exponent = list_likelihoods ** _EXPONENTS[:, None]
        self.list_weights_by_exponent /= self.list_weights_by_exponent.sum(axis=1, keepdims=True)
        self.list_weights = model.exponent_weights @ self.list_weights_by_exponent

    def rule_out(self, favourites: Favourites) -> None:
        self.list_weights[_ALL_LISTS.index(favourites)] = 0

    def sample(self, count: int, rng: Generator) -> list[Floats]:
        """This seat's part of each field of `Worlds`, for so many worlds."""
        lists = rng.permutation(_systematic_sample(self.list_weights, count, rng))
        fields = [_ALL_LISTS_MATRIX.take(lists, axis=1)]
        for particles in self.particles:
            # The index of the sampled particle is the number of cumulative probabilities below a uniform one.
            is_below = particles.cumulative.take(lists, axis=1) < rng.random(count, np.float32)
            fields.append(particles.parameters.take(is_below.sum(axis=0), axis=1))
        return fields


class Beliefs:
    """What one seat believes about all the others."""

    def __init__(self, view: View, rng: Generator, use_history: bool) -> None:
        """Without `use_history` nothing is learnt from anyone's moves, and the beliefs are the priors."""
        results = view.results if use_history else ()
        history = view.memory if use_history else ()
        self._seats = range(view.castle.players)
        models = _opponent_models(results, len(self._seats), view.allowance)
        observations = _observations_by_seat(history, view.totals, view.number, view.allowance)
        self._my_favourites = favourite_matrix([view.favourites])
        self._rivals: dict[int, RivalBelief] = {}
        for seat in self._seats:
            if seat != view.seat:
                rival = RivalBelief(models[seat], observations[seat], rng)
                rival.rule_out(view.favourites)  # No two seats are dealt the same list.
                self._rivals[seat] = rival

    def sample_worlds(self, count: int, my_style: Style, rng: Generator) -> Worlds:
        """Worlds drawn from the beliefs, in all of which this seat plays on in the given style."""
        my_policies = [np.array(policy, np.float32)[:, None] for policy in my_style]
        my_fields = [np.repeat(field, count, axis=1) for field in (self._my_favourites, *my_policies)]
        fields_by_seat = []
        for seat in self._seats:
            if seat in self._rivals:
                fields_by_seat.append(self._rivals[seat].sample(count, rng))
            else:
                fields_by_seat.append(my_fields)
        return Worlds(*(np.stack(field) for field in zip(*fields_by_seat, strict=True)))


@lru_cache(maxsize=64)
def _opponent_models(results: tuple[Result, ...], seats: int, allowance: int) -> list[OpponentModel]:
    """A model of each seat, learnt from the finished rounds, whose lists have been revealed."""
    if not results:
        return [_PRIOR_MODEL] * seats
    earlier, last = results[:-1], results[-1]
    totals_before = earlier[-1].totals if earlier else (0,) * seats
    observations = _observations_by_seat(last.history, totals_before, last.number, allowance)
    models = _opponent_models(earlier, seats, allowance)
    return [_update_model(models[seat], observations[seat], last.lists[seat]) for seat in range(seats)]


def _update_model(model: OpponentModel, observations: Observations, revealed: Favourites) -> OpponentModel:
    true_list = favourite_matrix([revealed])
    policy_weights = {}
    for policy_type, population in POPULATIONS.items():
        weights = model.policy_weights[policy_type]
        posterior = _posterior(observations, policy_type, population.policies, weights, true_list)
        policy_weights[policy_type] = _mix_with_prior(posterior[:, 0], population.prior)

    # The seed is fixed, so that a cached model is the same as a fresh one.
    belief = RivalBelief(model, observations, default_rng(0))
    exponent_likelihoods = belief.list_weights_by_exponent[:, _ALL_LISTS.index(revealed)]
    exponent_weights = _mix_with_prior(model.exponent_weights * exponent_likelihoods, _EXPONENT_PRIOR)
    return OpponentModel(policy_weights, exponent_weights)


def _mix_with_prior(posterior: Numeric, prior: Numeric) -> Numeric:
    """The posterior, normalised, with an allowance for a player who changes."""
    return (1 - _CHANGE_CHANCE) * posterior / posterior.sum() + _CHANGE_CHANCE * prior


def _observations_by_seat(
    history: Sequence[Moved | Election], totals: Sequence[int], round_number: int, allowance: int
) -> list[Observations]:
    """Replay a round, and collect the decisions in which a seat had more than one legal move."""
    seats = len(totals)
    seat_standings = standings(np.array(totals), round_number)
    observations: list[Observations] = [[] for _ in range(seats)]
    first_seat = next((event.seat for event in history if isinstance(event, Moved)), 0)
    unknown_lists = ((),) * seats
    round = lay_out(unknown_lists, allowance, first_seat)
    for event in history:
        # Ballots are secret, so every voter decided in the position from before the first one was cast.
        before_event = round
        for seat, move in _moves_in(event):
            decision = Decision(before_event, seat, round_number, seat_standings[seat])
            if len(decision.moves) > 1:
                observations[seat].append((decision, move))
            round = advance(round, seat, move)
    return observations


def _moves_in(event: Moved | Election) -> Iterator[tuple[int, Move]]:
    if isinstance(event, Election):
        for seat, yes in enumerate(event.ballots):
            yield seat, Vote(yes)
    elif event.placed:
        yield event.seat, Place(event.courtier, event.floor)
    else:
        yield event.seat, Promote(event.courtier)


def _posterior(
    observations: Observations,
    policy_type: type[Policy],
    policies: Floats,
    prior: Numeric,
    favourites: Floats,
) -> Floats:
    """Weights by (policy, list) from Bayes's rule, scaled so that the largest is 1. `prior` is by policy."""
    log_prior = np.log(prior, dtype=np.float32)
    log_weights = np.repeat(log_prior[:, None], favourites.shape[1], axis=1)
    for decision, move in observations:
        if decision.policy_type is policy_type:
            log_weights += np.log(decision.probability(move, policies, favourites))
    return np.asarray(np.exp(np.maximum(log_weights - log_weights.max(), _MIN_LOG_WEIGHT)))


def _systematic_sample(weights: Numeric, count: int, rng: Generator) -> Numeric:
    """Indices in proportion to the weights. Evenly spaced draws are less noisy than independent ones."""
    cumulative = np.cumsum(weights, dtype=float)
    quantiles = (np.arange(count) + rng.random()) / count
    return np.searchsorted(cumulative, quantiles * cumulative[-1])
