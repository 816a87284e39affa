"""Trains Tsar's policy network by PPO against itself and against fixed styles."""
