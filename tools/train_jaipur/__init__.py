"""Trains Jaipur's value network and its filter by TD(λ) in self-play."""
