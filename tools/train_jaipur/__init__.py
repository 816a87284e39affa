"""Trains Jaipur's value network and its filter from random weights, by TD(λ) in self-play."""
