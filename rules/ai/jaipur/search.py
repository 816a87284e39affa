"""Looking ahead: the likeliest moves race through imagined worlds, and those that fall behind drop out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

import numpy as np

from rules.ai.jaipur.features import Floats
from rules.ai.jaipur.glance import Glance, judge_moves, merit
from rules.ai.jaipur.network import HUNCH, MARGIN, Network
from rules.ai.jaipur.playout import Playouts
from rules.ai.jaipur.worlds import worlds
from rules.jaipur.bazaar import SOLD_OUT_LIMIT, Bazaar
from rules.jaipur.match import View
from rules.jaipur.moves import Move

_BATCH = 128  # turns played on between two looks at the clock
_WORLD_WORK = 25
_TRUST = 40  # how many worlds the network's first opinion is worth
_DOUBT = 2.0  # standard errors behind the leader at which a move drops out
_TRIFLE = 0.0005  # a gain too small to search for


@dataclass(frozen=True)
class Effort:
    work: int  # as Playouts counts it
    runners: int  # moves in the race, at most
    reach: float  # how far behind the best a move may seem and still run
    turns: int  # of my own, played on
    closing_turns: int  # the same, near the end of a round


def search(
    network: Network,
    view: View,
    moves: Sequence[Move],
    effort: Effort,
    rng: Random,
    go_on: Callable[[], bool],
) -> Glance:
    """With the network's WIN and MARGIN corrected by whatever the race has shown."""
    seen = judge_moves(network, view, moves)
    first, merits = seen.outputs[: MARGIN + 1], seen.merits
    closing = _closing(view.bazaar)
    reach, turns = (2 * effort.reach, effort.closing_turns) if closing else (effort.reach, effort.turns)
    runners = np.argsort(-merits, kind="stable")[: effort.runners]
    runners = runners[merits[runners] >= merits.max() - reach]

    playouts, imagined = Playouts(network), worlds(view, seen.outputs[HUNCH, runners[0]].tolist(), rng)
    surprises = np.zeros((len(first), len(runners), 0), np.float32)  # output, runner, world
    corrections = np.zeros_like(first)
    while len(runners) > 1 and playouts.work < effort.work and go_on():
        batch = list(islice(imagined, max(4, _BATCH // (turns * len(runners)))))
        playouts.work += _WORLD_WORK * len(batch)
        results = playouts.run([moves[index] for index in runners], batch, turns).mean(0)
        surprises = np.concatenate((surprises, results - first[:, runners, None]), axis=2)
        weight = surprises.shape[2] + _TRUST
        # Only differences between runners are measured well, so their mean stays where it was.
        gains = surprises.sum(2) / weight
        level = corrections[:, runners].mean(1, keepdims=True) - gains.mean(1, keepdims=True)
        corrections[:, runners] = gains + level
        if surprises.shape[2] >= _TRUST // 2:
            stays = _in_doubt((merits + merit(corrections))[runners], merit(surprises), weight)
            runners, surprises = runners[stays], surprises[:, stays]
    return replace(seen, outputs=first + corrections)


def _closing(bazaar: Bazaar) -> bool:
    return bazaar.deck <= 6 or bazaar.sold_out == SOLD_OUT_LIMIT - 1


def _in_doubt(merits: Floats, samples: Floats, weight: int) -> list[int]:
    """The leader, and the runners that may yet prove better."""
    leader = int(merits.argmax())
    hopes = merits + _DOUBT * (samples - samples[leader]).std(1) / weight**0.5 - _TRIFLE
    return [runner for runner, hope in enumerate(hopes) if runner == leader or hope > merits[leader]]
