"""Nim: the smallest game that Durbar can host, and the example for docs/adding-a-game.md."""
