"""Measures how many more rounds hard wins than its bare network would, against that network.

    OPENBLAS_NUM_THREADS=1 uv run -m tools.jaipur_search_gain --rounds 200

Counting wins would take thousands of rounds to show a few points. Instead, wherever hard leaves the network's
move, the network plays both moves out to the end, with the true hands and reshuffled decks. By the
performance difference lemma, the sum of those differences is an unbiased estimate of the gain.
"""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from rules.ai.jaipur import choose
from rules.ai.jaipur.network import WIN, load_network
from rules.ai.jaipur.one_ply import evaluate_rounds, terminal_value
from rules.jaipur import JAIPUR
from rules.jaipur.moves import Move
from rules.jaipur.round import Round, advance
from tools.arena import FIRST_SEED
from tools.jaipur_rivals import network
from tools.win_rate import Z_95

DECKS = 20  # in which each of the two moves is played out


def chance_after(move: Move, worlds: list[Round]) -> float:
    seat, wins = worlds[0].bazaar.to_move, 0.0
    rounds = [advance(world, move) for world in worlds]
    while True:
        wins += sum(terminal_value(round, seat)[WIN] for round in rounds if round.bazaar.over)
        if not (rounds := [round for round in rounds if not round.bazaar.over]):
            return wins / len(worlds)
        evaluations = evaluate_rounds(load_network(), rounds)
        best = evaluations.best_indices(evaluations.utilities).tolist()
        rounds = list(map(advance, rounds, [evaluations.moves[index] for index in best]))


def gain_in_round(seed: int) -> float:
    match, rng, gain = JAIPUR.start(2, seed, {}), Random(f"gain/{seed}"), 0.0
    while not match.results:
        round, seat = match.round, match.round.bazaar.to_move
        view = JAIPUR.view(match, seat)
        usual = network(view, rng)
        move = choose(view, "hard", rng) if seat == seed % 2 else usual
        if move != usual:
            decks = [tuple(rng.sample(round.deck, len(round.deck))) for _ in range(DECKS)]
            worlds = [replace(round, deck=deck) for deck in decks]
            gain += chance_after(move, worlds) - chance_after(usual, worlds)
        match, _ = JAIPUR.play(match, seat, move)
    return gain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first deal")
    args = parser.parse_args()
    gains = [gain_in_round(FIRST_SEED + args.seed + number) for number in range(args.rounds)]
    error = Z_95 * stdev(gains) / sqrt(len(gains))
    print(f"The search wins {100 * fmean(gains):+.1f} ± {100 * error:.1f} more rounds in a hundred")


if __name__ == "__main__":
    main()
