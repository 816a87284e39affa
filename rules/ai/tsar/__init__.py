"""Tsar's computer player. docs/computers.md says how it plays."""

from rules.ai.tsar.levels import choose

__all__ = ["choose"]
