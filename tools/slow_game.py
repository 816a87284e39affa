"""How long a slow game takes among players in far-apart time zones: `uv run -m tools.slow_game`.

Each player sleeps eight hours a day, and otherwise answers within an hour. A computer level chooses the
moves. Each game of Tsar is then played again by the same rules, with the same votes left in advance.
"""

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any

from rules.ai import Level
from rules.game import AnyGame, Options, Waiting
from rules.jaipur import JAIPUR
from rules.tsar import TSAR
from rules.tsar.match import Match
from rules.tsar.moves import AdvanceBallot
from rules.tsar.round import Election
from tools.arena import FIRST_SEED, level_player

LEVELS: tuple[Level, ...] = ("easy", "normal")  # They call different numbers of elections.
ZONES = (-8, -5, 1, 5.5, 9)  # hours from UTC: Los Angeles, New York, Berlin, Delhi and Tokyo
WAKING_HOUR, BEDTIME = 7, 23
HOURS_A_DAY = 24

Turns = dict[int, dict[int, Any]]  # each turn's moves, by seat


def record(
    game: AnyGame, players: int, seed: int, options: Options, level: Level = "normal"
) -> tuple[Turns, Any]:
    """A game's moves, and its final state."""
    state, choose, rng = game.start(players, seed, options), level_player(game, level), Random(seed)
    turns: Turns = {}
    while isinstance(status := game.status(state), Waiting):
        seat = status.seats[0]
        move = turns.setdefault(status.turn, {})[seat] = choose(game.view(state, seat), rng)
        state, _ = game.play(state, seat, move)
    return turns, state


def answer_time(asked: float, zone: float, rng: Random) -> float:
    """In hours, like `asked`."""
    hour = (asked + zone) % HOURS_A_DAY
    asleep_for = 0 if WAKING_HOUR <= hour < BEDTIME else (WAKING_HOUR - hour) % HOURS_A_DAY
    return asked + asleep_for + rng.random()


def days(
    game: AnyGame, state: Any, turns: Turns, zones: Sequence[float], seed: int, final: Any = None
) -> float:
    """Given the `final` state of a game of Tsar, each player leaves their ballots whenever they move."""
    rng = Random(seed)
    began = now = rng.uniform(0, HOURS_A_DAY)
    while isinstance(status := game.status(state), Waiting):
        now = max(answer_time(now, zones[seat], rng) for seat in status.seats)
        for seat in status.seats:
            if final and not status.secret:
                for ballot in _ballots(state, seat, final):
                    state, _ = game.play(state, seat, ballot)
            state, _ = game.play(state, seat, turns[status.turn][seat])
    return (now - began) / HOURS_A_DAY


def _ballots(match: Match, seat: int, final: Match) -> Iterator[AdvanceBallot]:
    """The votes that the seat will cast in this round. Nobody could do more with advance ballots."""
    held = {event.candidate for event in match.round.history if isinstance(event, Election)}
    for event in final.results[match.number - 1].history:
        if isinstance(event, Election) and event.candidate not in held:
            yield AdvanceBallot(event.candidate, event.ballots[seat])


def tsar_days(seed: int, level: Level) -> tuple[float, float]:
    """Without advance ballots, and with them. The players sit in a random order."""
    zones, start = Random(seed).sample(ZONES, len(ZONES)), TSAR.start(len(ZONES), seed, {})
    turns, final = record(TSAR, len(ZONES), seed, {}, level)
    return days(TSAR, start, turns, zones, seed), days(TSAR, start, turns, zones, seed, final)


def jaipur_days(seed: int, length: str) -> float:
    turns, _ = record(JAIPUR, 2, seed, {"length": length})
    return days(JAIPUR, JAIPUR.start(2, seed, {"length": length}), turns, Random(seed).sample(ZONES, 2), seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().games)
    for level in LEVELS:
        without, ahead = map(fmean, zip(*(tsar_days(seed, level) for seed in seeds), strict=True))
        print(f"Tsar, {level}: {without:.1f} days; {ahead:.1f} with advance ballots ({ahead / without:.0%})")
    for length in JAIPUR.options["length"]:
        print(f"Jaipur, a {length}: {fmean(jaipur_days(seed, length) for seed in seeds):.1f} days")


if __name__ == "__main__":
    main()
