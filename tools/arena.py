"""Plays one computer player against copies of another and says how often it wins.

    uv run -m tools.arena jaipur hard script --deals 100
    uv run -m tools.arena tsar hard greedy --seats 4 --option vetoes=scaled

Each deal is played once from every seat. A player is a level, or the name of a baseline in `RIVALS` of
`tools/<game>_rivals.py`. If that module defines `round_winner(result) -> seat`, rounds are counted too.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from rules.ai import LEVELS, NAMES, Level
from rules.game import AnyGame, Options, Waiting
from rules.jaipur import JAIPUR
from rules.tsar import TSAR
from tools.win_rate import DealResult, WinRate

Player = Callable[[Any, Random], Any]  # takes a view and returns a move

GAMES: dict[str, AnyGame] = {game.name: game for game in (JAIPUR, TSAR)}
FIRST_SEED = 1 << 64  # Training uses only seeds below this, so the arena's deals were never trained on.
DEFAULT_SEATS = 4
PROGRESS_REPORTS = 20


@dataclass
class Tally:
    games: WinRate = field(default_factory=WinRate)
    rounds: WinRate = field(default_factory=WinRate)
    move_seconds: list[float] = field(default_factory=list)  # the challenger's CPU time for each move

    def __str__(self) -> str:
        rounds = f", {self.rounds} rounds" if self.rounds.played else ""
        mean_ms = 1000 * fmean(self.move_seconds)
        longest_ms = 1000 * max(self.move_seconds)
        return f"{self.games} games{rounds}; {mean_ms:.1f} ms a move, at most {longest_ms:.0f}"


def play_out(game: AnyGame, players: Sequence[Player], seed: int, options: Options) -> Any:
    """The final state of one game. The players' random numbers are independent of the deal."""
    state = game.start(len(players), seed, options)
    rngs = [Random(f"arena/{seed}/{seat}") for seat in range(len(players))]
    while isinstance(status := game.status(state), Waiting):
        seat = status.seats[0]
        move = players[seat](game.view(state, seat), rngs[seat])
        state, _ = game.play(state, seat, move)
    return state


def play_deals(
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

    def timed_challenger(view: Any, rng: Random) -> Any:
        began = process_time()
        move = challenger(view, rng)
        tally.move_seconds.append(process_time() - began)
        return move

    for seed in seeds:
        games_won = 0.0
        rounds_won = 0
        rounds_played = 0
        for seat in range(seats):
            players = [timed_challenger if other == seat else rival for other in range(seats)]
            state = play_out(game, players, seed, options)
            status = game.status(state)
            assert not isinstance(status, Waiting)
            if status.places[seat] == 1:
                games_won += 1 / status.places.count(1)
            if round_winner:
                winners = [round_winner(result) for result in game.results(state)]
                rounds_won += winners.count(seat)
                rounds_played += len(winners)
        tally.games.deals.append(DealResult(games_won, seats))
        tally.rounds.deals.append(DealResult(rounds_won, rounds_played))
        yield tally


def level_player(game: AnyGame, level: Level) -> Player:
    """Each seat has a named computer of its own, as at a real table."""
    choose = import_module(f"rules.ai.{game.name}").choose
    return lambda view, rng: choose(view, level, rng, name=NAMES[view.seat])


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
    baselines = import_module(f"tools.{game.name}_rivals")
    players: Mapping[str, Player] = {level: level_player(game, level) for level in LEVELS} | baselines.RIVALS
    seats = min(DEFAULT_SEATS, game.players[-1]) if args.seats is None else args.seats
    if args.challenger not in players or args.rival not in players:
        parser.error(f"the players are {', '.join(players)}")
    if seats not in game.players:
        parser.error(f"{game.name} is not played by {seats}")
    if args.deals < 1 or args.seed < 0:
        parser.error("--deals starts at 1 and --seed at 0")
    known = {f"{name}={value}": (name, value) for name, values in game.options.items() for value in values}
    if not known.keys() >= set(args.option):
        parser.error(f"the options are {', '.join(known)}")
    options = dict(known[option] for option in args.option)
    seeds = range(FIRST_SEED + args.seed, FIRST_SEED + args.seed + args.deals)
    round_winner = getattr(baselines, "round_winner", None)
    tallies = play_deals(
        game, players[args.challenger], players[args.rival], seeds, seats, options, round_winner
    )
    deals_per_report = max(1, args.deals // PROGRESS_REPORTS)
    for done, tally in enumerate(tallies, 1):
        if done == args.deals:
            print(f"{args.challenger} against {args.rival}: {tally}")
        elif done % deals_per_report == 0:
            print(f"deal {done} of {args.deals}: {tally}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
