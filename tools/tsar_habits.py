"""Counts how each of Tsar's named computers behaves at a table of them, and how lively its rounds are.

OPENBLAS_NUM_THREADS=1 uv run -m tools.tsar_habits normal --games 100
"""

import argparse
from dataclasses import dataclass, field
from functools import partial
from random import Random

from rules.ai import LEVELS, NAMES, Level, Name
from rules.ai.tsar import choose
from rules.tsar import TSAR
from rules.tsar.court import THRONE
from rules.tsar.match import Result, View
from rules.tsar.moves import Move
from rules.tsar.round import Election
from tools.arena import DEFAULT_SEATS, FIRST_SEED, play_out
from tools.win_rate import DealResult, WinRate


@dataclass
class Habits:
    rounds: int = 0
    steps: int = 0  # placements, and promotions short of the throne
    steps_of_favourites: int = 0
    nominated_favourites: int = 0
    nominated_others: int = 0
    first_elections_vetoed: int = 0

    def add(self, result: Result, seat: int) -> None:
        self.rounds += 1
        elections = [event for event in result.history if isinstance(event, Election)]
        self.first_elections_vetoed += not elections[0].ballots[seat]
        for event in result.history:
            if isinstance(event, Election) or event.seat != seat:
                continue
            is_favourite = event.courtier in result.lists[seat]
            if event.floor == THRONE:
                self.nominated_favourites += is_favourite
                self.nominated_others += not is_favourite
            else:
                self.steps += 1
                self.steps_of_favourites += is_favourite

    def __str__(self) -> str:
        return (
            f"moves favourites {self.steps_of_favourites / self.steps:.0%} of the time, "
            f"vetoes {self.first_elections_vetoed / self.rounds:.0%} of first elections, "
            f"nominates {self.nominated_favourites / self.rounds:.2f} favourites "
            f"and {self.nominated_others / self.rounds:.2f} others a round"
        )


@dataclass
class Census:
    habits: dict[Name, Habits] = field(default_factory=lambda: {name: Habits() for name in NAMES})
    wins: dict[Name, WinRate] = field(default_factory=lambda: {name: WinRate() for name in NAMES})
    contested: WinRate = field(default_factory=WinRate)  # rounds with more than one election


def take_census(level: Level, seeds: range) -> Census:
    census = Census()
    for seed in seeds:
        names = Random(seed).sample(NAMES, DEFAULT_SEATS)
        players = [partial(_move, level, name) for name in names]
        results: tuple[Result, ...] = play_out(TSAR, players, seed, {}).results
        elections = [sum(isinstance(event, Election) for event in result.history) for result in results]
        census.contested.deals.append(DealResult(sum(count > 1 for count in elections), len(results)))
        places = results[-1].places
        for seat, name in enumerate(names):
            census.wins[name].deals.append(DealResult((places[seat] == 1) / places.count(1), 1))
            for result in results:
                census.habits[name].add(result, seat)
    return census


def _move(level: Level, name: Name, view: View, rng: Random) -> Move:
    return choose(view, level, rng, name=name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first deal")
    args = parser.parse_args()
    census = take_census(args.level, range(FIRST_SEED + args.seed, FIRST_SEED + args.seed + args.games))
    print(f"Rounds with more than one election: {census.contested}")
    for name in NAMES:
        print(f"{name} {census.habits[name]}, and wins {census.wins[name]}")


if __name__ == "__main__":
    main()
