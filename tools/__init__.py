"""Benchmarks, the soak, the arena and training."""
