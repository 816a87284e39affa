"""Plays one computer player against copies of another and says how often it wins.

    uv run python -m tools.arena jaipur hard script --deals 100
    uv run python -m tools.arena tsar hard greedy --seats 4 --option vetoes=scaled

Each deal is played once from every seat. A player is a level or a name in `RIVALS` of
`tools/<game>_rivals.py`. That module may also define `round_winner(result) -> seat`, to count rounds too.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from math import sqrt
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from rules.ai import LEVELS, Level
from rules.game import AnyGame, Options, Waiting
from rules.jaipur import JAIPUR
from rules.tsar import TSAR

Player = Callable[[Any, Random], Any]  # a view in, a move out

GAMES: dict[str, AnyGame] = {game.name: game for game in (JAIPUR, TSAR)}
FIRST_SEED = 1 << 64  # training deals from seeds below this
Z = 1.96


@dataclass
class Rate:
    """A share of wins. The games of one deal are not independent, so a deal is the unit of sampling."""

    deals: list[tuple[float, int]] = field(default_factory=list)  # won, played

    @property
    def played(self) -> int:
        return sum(played for _, played in self.deals)

    @property
    def share(self) -> float:
        return sum(won for won, _ in self.deals) / self.played

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, for as many independent games as would scatter like these deals."""
        share, deals = self.share, len(self.deals)
        scatter = sum((won - share * played) ** 2 for won, played in self.deals)
        size: float = self.played
        if scatter > 1e-9:
            size = share * (1 - share) * self.played**2 / scatter * (deals - 1) / deals
        middle = (share * size + Z**2 / 2) / (size + Z**2)
        reach = Z * sqrt(share * (1 - share) * size + Z**2 / 4) / (size + Z**2)
        return max(0, middle - reach), min(1, middle + reach)

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.share:.1%} ({low:.1%} to {high:.1%}) of {self.played}"


@dataclass
class Tally:
    games: Rate = field(default_factory=Rate)
    rounds: Rate = field(default_factory=Rate)
    thinking: list[float] = field(default_factory=list)  # the challenger's CPU seconds, by move

    def __str__(self) -> str:
        rounds = f", {self.rounds} rounds" if self.rounds.played else ""
        mean, most = 1000 * fmean(self.thinking), 1000 * max(self.thinking)
        return f"{self.games} games{rounds}; {mean:.1f} ms a move, at most {most:.0f}"


def play_out(game: AnyGame, players: Sequence[Player], seed: int, options: Options) -> Any:
    """The final state of one game. The players' randomness says nothing about the deal."""
    state = game.start(len(players), seed, options)
    rngs = [Random(f"arena/{seed}/{seat}") for seat in range(len(players))]
    while isinstance(status := game.status(state), Waiting):
        seat = status.seats[0]
        state, _ = game.play(state, seat, players[seat](game.view(state, seat), rngs[seat]))
    return state


def contest(
    game: AnyGame,
    challenger: Player,
    rival: Player,
    seeds: range,
    seats: int,
    options: Options,
    round_winner: Callable[[Any], int] | None = None,
) -> Iterator[Tally]:
    """The running tally after each deal. A shared win is split between those who share it."""
    tally = Tally()

    def timed(view: Any, rng: Random) -> Any:
        began = process_time()
        move = challenger(view, rng)
        tally.thinking.append(process_time() - began)
        return move

    for seed in seeds:
        won = 0.0
        rounds: list[bool] = []
        for seat in range(seats):
            players = [timed if other == seat else rival for other in range(seats)]
            state = play_out(game, players, seed, options)
            status = game.status(state)
            assert not isinstance(status, Waiting)
            won += (status.places[seat] == 1) / status.places.count(1)
            if round_winner:
                rounds += [round_winner(result) == seat for result in game.results(state)]
        tally.games.deals.append((won, seats))
        tally.rounds.deals.append((sum(rounds), len(rounds)))
        yield tally


def at_level(game: AnyGame, level: Level) -> Player:
    choose = import_module(f"rules.ai.{game.name}").choose
    return lambda view, rng: choose(view, level, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("challenger", help="takes one seat")
    parser.add_argument("rival", help="takes all the others")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--seats", type=int, help="default: four, or as many as the game allows")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    args = parser.parse_args()

    game = GAMES[args.game]
    yardsticks = import_module(f"tools.{game.name}_rivals")
    players: Mapping[str, Player] = {level: at_level(game, level) for level in LEVELS} | yardsticks.RIVALS
    seats = min(4, game.players[-1]) if args.seats is None else args.seats
    if not {args.challenger, args.rival} <= players.keys():
        parser.error(f"the players are {', '.join(players)}")
    if seats not in game.players:
        parser.error(f"{game.name} is not played by {seats}")
    if args.deals < 1 or args.seed < 0:
        parser.error("--deals starts at 1 and --seed at 0")
    if not all("=" in option for option in args.option):
        parser.error("an option is NAME=VALUE")
    options = dict(option.split("=", 1) for option in args.option)

    seeds = range(FIRST_SEED + args.seed, FIRST_SEED + args.seed + args.deals)
    round_winner = getattr(yardsticks, "round_winner", None)
    tallies = contest(
        game, players[args.challenger], players[args.rival], seeds, seats, options, round_winner
    )
    for done, tally in enumerate(tallies, 1):
        if done == args.deals:
            print(f"{args.challenger} against {args.rival}: {tally}")
        elif done % max(1, args.deals // 20) == 0:
            print(f"deal {done} of {args.deals}: {tally}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
