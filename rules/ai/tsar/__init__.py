"""Tsar's computer player. docs/computers.md says how it plays."""

from rules.ai.tsar.levels import choose
from rules.ai.tsar.review import appraise, luck

__all__ = ["appraise", "choose", "luck"]
