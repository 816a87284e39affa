"""A year of a small server in virtual time, to see whether the bot's memory and tasks stay level."""

from tools.year.readings import Reading
from tools.year.run import live_through

__all__ = ["Reading", "live_through"]
