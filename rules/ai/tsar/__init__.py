"""Tsar's computer player."""

from rules.ai.tsar.player import choose

__all__ = ["choose"]
