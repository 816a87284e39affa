"""Trains Tsar's policy network from random weights, by PPO against itself and against fixed styles."""
