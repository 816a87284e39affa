"""The command line of a training run. The same command resumes a run that was stopped."""

import argparse
import pickle
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from time import process_time
from typing import Protocol

from rules.ai.layers import Floats, write_layers
from tools.arena import FIRST_SEED

CHECKPOINTS = 50


class Trainer(Protocol):
    """All the state of a run, so that a pickle of it resumes the run exactly."""

    rounds: int  # played so far

    @property
    def files(self) -> Mapping[str, Sequence[Floats]]:
        """The layers to save, by file name."""

    def step(self, total_rounds: int) -> None: ...


def train(new_trainer: Callable[[], Trainer], folder: Path, rounds: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint = folder / "checkpoint.pickle"
    trainer: Trainer = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else new_trainer()
    while trainer.rounds < rounds:
        next_checkpoint = min(rounds, trainer.rounds + rounds / CHECKPOINTS)
        while trainer.rounds < next_checkpoint:
            trainer.step(rounds)
        for name, layers in trainer.files.items():
            write_layers(folder / name, layers)
        # Renaming is atomic, so a run that is killed while it saves keeps the checkpoint before.
        unfinished = checkpoint.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(trainer))
        unfinished.replace(checkpoint)
        print(f"{trainer.rounds:,} of {rounds:,} rounds, {process_time():.0f} s", flush=True)


def main(new_trainer: Callable[[int, bool], Trainer], game: str, rounds: int) -> None:
    parser = argparse.ArgumentParser(description=f"Trains {game}'s weights. Run it again to resume.")
    parser.add_argument(
        "--rounds", type=int, default=rounds, help="default: as many as the committed weights had"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--from-committed",
        action="store_true",
        help="start a new run from the bot's weights, not random ones",
    )
    parser.add_argument(
        "--folder", type=Path, default=Path("training", game), help="for weights and checkpoint"
    )
    args = parser.parse_args()
    if args.rounds < 1 or not 0 <= args.seed < FIRST_SEED:
        parser.error(f"--rounds starts at 1, and --seed is from 0 to {FIRST_SEED - 1}")
    train(lambda: new_trainer(args.seed, args.from_committed), args.folder, args.rounds)
