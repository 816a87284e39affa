"""A short run of the monkey. `uv run -m tools.monkey --seed N` makes a long one."""

import os
import subprocess
import sys

from tests.support.process import ROOT


def monkey(seed, steps):
    """In a process of its own, since a run repeats only if the hash seed does too."""
    command = [sys.executable, "-m", "tools.monkey", f"--seed={seed}", f"--steps={steps}"]
    environment = os.environ | {"PYTHONHASHSEED": "0"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=600)


def test_a_short_run_finds_nothing(long):
    done = monkey(seed=1, steps=200 if long else 35)
    assert done.returncode == 0, done.stdout + done.stderr
