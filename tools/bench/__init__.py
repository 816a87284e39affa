"""The benchmark: `uv run -m tools.bench`. It reads /proc, so it needs Linux."""
