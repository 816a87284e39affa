"""The demo, the stand-in for Discord, benchmarks, the soak, the arena and training."""
