"""Jaipur's computer player. docs/computers.md says how it plays."""

from rules.ai.jaipur.levels import choose
from rules.ai.jaipur.review import appraise, chances, luck

__all__ = ["appraise", "chances", "choose", "luck"]
